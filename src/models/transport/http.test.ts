import { once } from "node:events";
import { createServer } from "node:https";
import { connect as connectSocket } from "node:net";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { generate } from "selfsigned";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { connect } from "../../../test/support/contract.js";
import { folderWith } from "../../../test/support/folder.js";
import { sendJson, serve } from "../../../test/support/loopback.js";
import { CANARY } from "../../../test/support/samples.js";
import { chat } from "../../../test/support/vendors/openai.js";
import { LIMITS } from "../../core/limits.js";

async function askAt(url, settings = {}, adapterContext = {}) {
  return (await connect({ provider: "openai-compatible", model: "m", url, ...settings }, adapterContext)).ask("Hello");
}

function testConnection(_, response) {
  sendJson(response, chat.whole("Hi"));
}

/** A proxy that answers plain requests itself, and tunnels only to the test's own server. */
async function proxyTo(port) {
  const seen = [];
  const { server, url } = await serve((request, response) => {
    seen.push(request.url);
    sendJson(response, chat.whole("From the proxy"));
  });
  server.on("connect", (request, socket) => {
    seen.push(request.url);
    const upstream = connectSocket(port, "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    socket.pipe(upstream).pipe(socket);
    for (const end of [socket, upstream]) end.on("error", () => end.destroy());
  });
  return { url, seen };
}

describe("bodies", () => {
  it.each([
    ["gzip", gzipSync],
    ["br", brotliCompressSync],
  ])("reads %s", async (encoding, compress) => {
    const body = compress(JSON.stringify(chat.whole("Hi")));
    const { url } = await serve((_, response) => response.writeHead(200, { "content-encoding": encoding }).end(body));
    expect((await askAt(url)).text).toBe("Hi");
  });

  it("limits what a compressed body unpacks to", async () => {
    const body = gzipSync(" ".repeat(LIMITS.replyBytes + 1));
    const { url } = await serve((_, response) => response.writeHead(200, { "content-encoding": "gzip" }).end(body));
    expect((await askAt(url)).failure.cause).toBe("oversized");
  });

  it("cuts an endless reply, and keeps its start", async () => {
    const { url } = await serve((_, response) => {
      const more = () => response.write(chat.opening("x".repeat(100_000)));
      response.on("drain", more).write(chat.opening(CANARY));
      more();
    });
    const reply = await askAt(url);
    expect([reply.failure.cause, reply.text.slice(0, CANARY.length)]).toEqual(["oversized", CANARY]);
  });

  it("keeps what came before a stall", async () => {
    const { url } = await serve((_, response) => response.write(chat.opening(CANARY)));
    expect(await askAt(url, { timeoutSeconds: 1 })).toMatchObject({ text: CANARY, failure: { cause: "timeout" } });
  });
});

describe("addresses", () => {
  it("follows a redirect within the origin, with its body", async () => {
    const { url } = await serve((request, response, body) =>
      request.url === "/moved"
        ? sendJson(response, chat.whole(chat.promptOf(JSON.parse(body))))
        : response.writeHead(307, { location: "/moved" }).end(),
    );
    expect((await askAt(url)).text).toBe("Hello");
  });

  it("sends nothing to another origin", async () => {
    const other = await proxyTo();
    const { url } = await serve((_, response) => response.writeHead(307, { location: other.url }).end());
    expect((await askAt(url, { apiKey: "made-up-key" })).failure.cause).toBe("setup");
    expect(other.seen).toEqual([]);
  });

  it("names a server that is not running", async () => {
    const { url, server } = await serve(testConnection);
    await once(server.close(), "close");
    expect((await askAt(url)).failure).toMatchObject({
      cause: "unreachable",
      message: expect.stringContaining("refused"),
    });
  });

  it("masks keys from a header, the query and the user name, in the reply and the trace", async () => {
    const { url } = await serve((request, response) => {
      const basic = atob(request.headers.authorization.replace("Basic ", ""));
      sendJson(response, { error: JSON.stringify([request.url, request.headers, basic]) }, 401);
    });
    const traced = [];
    const address = `${url.replace("//", "//me:hush%2Fone-1@")}/v1?api_key=hush%2Ftwo-2`;
    const reply = await askAt(
      address,
      { headers: { "X-Token": "Token hush-three" } },
      { trace: (_, text) => traced.push(text) },
    );
    expect(reply.failure.cause).toBe("credentials");
    expect(traced).toHaveLength(2);
    expect(JSON.stringify([reply, traced])).not.toMatch(new RegExp(`hush|${btoa("me:hush/one-1").slice(0, 12)}`));
  });
});

describe("proxies", () => {
  it("leaves loopback out of the environment's proxy", async () => {
    const [{ url }, proxy] = [await serve(testConnection), await proxyTo()];
    expect((await askAt(url, {}, { env: { HTTP_PROXY: proxy.url } })).text).toBe("Hi");
  });

  it("uses the entry's proxy, unless no_proxy names the host", async () => {
    const [{ url }, proxy] = [await serve(testConnection), await proxyTo()];
    expect((await askAt(url, { proxy: proxy.url }, { env: { no_proxy: "127.0.0.1" } })).text).toBe("Hi");
    expect(proxy.seen).toEqual([]);
    expect((await askAt(url, { proxy: proxy.url })).text).toBe("From the proxy");
  });
});

describe("certificates", () => {
  let authority = { cert: "", private: "" };
  let own = authority;
  beforeAll(async () => {
    const options = { keyType: "ec", algorithm: "sha256" };
    authority = await generate([{ name: "commonName", value: "Test CA" }], {
      ...options,
      extensions: [{ name: "basicConstraints", cA: true }],
    });
    own = await generate([{ name: "commonName", value: "Test server" }], {
      ...options,
      ca: { key: authority.private, cert: authority.cert },
      extensions: [
        {
          name: "subjectAltName",
          altNames: [
            { type: 7, ip: "127.0.0.1" },
            { type: 2, value: "app.example" },
          ],
        },
      ],
    });
  });

  async function serveTls(options = {}) {
    const server = createServer({ key: own.private, cert: own.cert, ca: authority.cert, ...options }, testConnection);
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close().closeAllConnections());
    const folder = folderWith({
      "ca.pem": authority.cert,
      "cert.pem": own.cert,
      "key.pem": own.private,
      "notes.txt": "Hi",
    });
    const { port } = server.address();
    return { port, ask: (settings) => askAt(`https://127.0.0.1:${port}`, settings, { folder }) };
  }

  it("fails at once on an unknown authority, and trusts the entry's own", async () => {
    const { ask } = await serveTls();
    expect((await ask({})).failure).toMatchObject({ cause: "setup", message: expect.stringContaining('Set "ca"') });
    expect((await ask({ ca: "ca.pem" })).text).toBe("Hi");
  });

  it("asks for the certificate of the host that the entry's header names", async () => {
    const names = [];
    const SNICallback = (name, done) => done(null, void names.push(name));
    const { ask } = await serveTls({ SNICallback });
    expect((await ask({ ca: "ca.pem", headers: { Host: "app.example:8443" } })).text).toBe("Hi");
    expect(names).toEqual(["app.example"]);
  });

  it("presents a client certificate, also through a proxy", async () => {
    const { ask, port } = await serveTls({ requestCert: true });
    const proxy = await proxyTo(port);
    const settings = { ca: "ca.pem", cert: "cert.pem", key: "key.pem" };
    expect((await ask({ ca: "ca.pem" })).ending).toBe("failed");
    expect((await ask(settings)).text).toBe("Hi");
    expect((await ask({ ...settings, proxy: proxy.url })).text).toBe("Hi");
    expect(proxy.seen).toEqual([`127.0.0.1:${port}`]);
  });

  it.each([{ ca: "missing.pem" }, { ca: "notes.txt" }, { key: "key.pem" }, { cert: "ca.pem", key: "key.pem" }])(
    "refuses %j before any call",
    async (settings) => {
      await expect((await serveTls()).ask(settings)).rejects.toMatchObject({ name: "InputError" });
    },
  );

  it("tells when the server does not speak TLS", async () => {
    const { url } = await serve(testConnection);
    expect((await askAt(url.replace("http", "https"))).failure.message).toContain("Try http://");
  });
});
