import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { serve } from "../../../test/support/loopback.js";
import { directPool } from "./direct.js";

async function poolTo(responseHeaders = {}) {
  const requests = [];
  const { url } = await serve((request, response) => {
    requests.push({ port: request.socket.remotePort, headers: request.headersDistinct });
    response.writeHead(200, responseHeaders).end("Hi");
  });
  const pool = directPool(url, {});
  onTestFinished(() => pool.destroy());
  const send = async (request = {}) => {
    const { signal } = new AbortController();
    const { body } = await pool.request({ origin: url, path: "/", method: "POST", headers: {}, signal, ...request });
    await text(body);
    await new Promise(setImmediate);
    return requests.at(-1);
  };
  return { url, send };
}

test("sends each header once whatever its letter case, and the body's true length", async () => {
  const { send } = await poolTo();
  const headers = { HOST: "app.example", Accept: "a", accept: "b", "Content-Length": "1" };
  expect((await send({ headers, body: "héllo" })).headers).toMatchObject({
    host: ["app.example"],
    accept: ["b"],
    "content-length": ["6"],
  });
});

test.each([
  ["POST", ["0"]],
  ["GET", undefined],
])("sends a %s with no body unchunked, to its own host", async (method, length) => {
  const { url, send } = await poolTo();
  const { headers } = await send({ method });
  expect([headers.host, headers["content-length"], headers["transfer-encoding"]]).toEqual([
    [new URL(url).host],
    length,
    undefined,
  ]);
});

test("refuses a header that holds a line break", async () => {
  const { send } = await poolTo();
  await expect(send({ headers: { "x-user": "a\r\nx-admin: yes" } })).rejects.toThrow(/Invalid character/);
});

test.each([
  ["timeout=60", 3900, 4100],
  ["timeout=2", 900, 1100],
])("with keep-alive %s, reuses a connection after %d ms but not after %d", async (stated, soon, late) => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const { send } = await poolTo({ connection: "keep-alive", "keep-alive": stated });
  const { port } = await send();
  vi.advanceTimersByTime(soon);
  expect((await send()).port).toBe(port);
  vi.advanceTimersByTime(late);
  expect((await send()).port).not.toBe(port);
});
