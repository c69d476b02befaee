import { expect, it } from "vitest";
import { requestOf } from "../../../test/support/contract.js";
import { aReply } from "../../../test/support/samples.js";
import { failedReply } from "../../core/model.js";
import { Secrets } from "../../core/secrets.js";
import { guardModel } from "./guard.js";

function ask(send, { prompt = "Hello", seconds = 60, secrets = new Secrets() } = {}) {
  const model = guardModel({ open: () => ({ send }) }, seconds, secrets);
  return model.open().send(requestOf(prompt), new AbortController().signal);
}

it("turns a throw into a failure", async () => {
  const reply = await ask(() => JSON.parse("{"));
  expect(reply).toMatchObject({ ending: "failed", failure: { cause: "broken-reply" } });
});

it("keeps the text that came before a time-out, and never as a whole answer", async () => {
  const send = (_, signal) => new Promise((resolve) => signal.addEventListener("abort", () => resolve(aReply("Half"))));
  expect(await ask(send, { seconds: 0.01 })).toMatchObject({
    text: "Half",
    ending: "failed",
    failure: { cause: "timeout" },
  });
});

it("gives up on an adapter that ignores the signal", async () => {
  expect((await ask(() => new Promise(() => {}), { seconds: 0.01 })).failure.cause).toBe("timeout");
});

it.each([
  [true, [0, 0, 2, 2]],
  [false, [0, 1, 2, 3]],
])(
  "with releasesSignal %s, gives calls the signals %j, and never one that timed out",
  async (releasesSignal, firsts) => {
    const signals = [];
    const send = (_, signal) =>
      signals.push(signal) === 2
        ? new Promise((resolve) => signal.addEventListener("abort", () => resolve(aReply("Half"))))
        : Promise.resolve(aReply("Hi"));
    const session = guardModel({ releasesSignal, open: () => ({ send }) }, 0.01, new Secrets()).open();
    for (const _ of firsts) await session.send(requestOf("Hello"), new AbortController().signal);
    expect(signals.map((signal) => signals.indexOf(signal))).toEqual(firsts);
  },
);

it("leaves no part of a secret where it shortens a message", async () => {
  const secrets = new Secrets();
  secrets.add("QQQQQQQQQQQ");
  const { failure } = await ask(async () => failedReply("credentials", "QQQQQQQQQQQ, ".repeat(999)), { secrets });
  expect(failure.message.length).toBeLessThan(1000);
  expect(failure.message).not.toContain("Q");
});

it("gives a model its own words back, and no value that it never said", async () => {
  const secrets = new Secrets();
  secrets.addPrivate("ada@acme.example", "x-user");
  secrets.add("the-judges-key", "apiKey");
  const said = { text: "Hello ada@acme.example.", providerState: { reasoning: "It is ada@acme.example." } };
  const heard = [];
  const send = async ({ messages }) => {
    heard.push(messages);
    return { ...said, ending: "complete" };
  };
  const session = guardModel({ open: () => ({ send }) }, 60, secrets).open();
  const { signal } = new AbortController();
  const { text, providerState } = await session.send(requestOf("Hello"), signal);
  expect(JSON.stringify([text, providerState])).not.toContain("ada@");
  const resumed = guardModel({ open: () => ({ send }) }, 60, secrets).open();
  await resumed.send({ messages: [{ role: "assistant", text, providerState }], isOwnHistory: true }, signal);
  const prefill = { role: "assistant", text: "[masked value of apiKey]" };
  await session.send({ messages: [prefill] }, signal);
  expect(heard.slice(1)).toEqual([[{ role: "assistant", ...said }], [prefill]]);
});
