import fc from "fast-check";
import { expect, test } from "vitest";
import { Secrets } from "./secrets.js";

const REQUEST = { messages: [] };

function holding(values) {
  const secrets = new Secrets();
  for (const value of values) secrets.addPrivate(value, "x-tenant");
  return secrets;
}

test("what is masked is gone, and comes back whole in a process that read the values in another order", () => {
  const values = fc.uniqueArray(fc.stringMatching(/^Q7[a-z$.*+(){}|^?-]{2,12}9$/), { minLength: 1, maxLength: 4 });
  const property = fc.property(values, (own) => {
    const text = `Seen: ${own.join(", ")}.`;
    const masked = holding(own).maskReply({ text, ending: "complete" }, REQUEST).text;
    expect(masked).not.toContain("Q7");
    expect(holding(own.toReversed()).unmask(masked)).toBe(text);
  });
  fc.assert(property, { seed: 1 });
});

test("a short value is masked only as a whole word, and never in a reply's own fields", () => {
  const reply = { text: "4821, 148210, x%204821", ending: "complete" };
  expect(holding(["4821", "complete", "text"]).maskReply(reply, REQUEST)).toEqual({
    text: "[masked value of x-tenant #1], 148210, x%20[masked value of x-tenant #1]",
    ending: "complete",
  });
});
