import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { answerWith, serve, startProxy, startRig } from "./support/rig.ts";

/** A forward proxy that records where it is asked to go, and always goes to `port` on this machine. */
async function startForwardProxy(port: number) {
  const asked: string[] = [];
  const server = createServer().on("connect", (request, socket) => {
    asked.push(`${request.url} ${request.headers["proxy-authorization"]}`);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(socket, connect(port, "127.0.0.1"), socket, () => {});
  });
  return { asked, address: `127.0.0.1:${await serve(server)}` };
}

const lacksOpenssl = spawnSync("openssl", ["version"]).status !== 0 && !process.env.CI;

describe.skipIf(lacksOpenssl)("a provider with a private certificate (needs openssl)", () => {
  const folder = mkdtempSync(join(tmpdir(), "llm-proxy-"));
  const [key, certificate] = [join(folder, "key.pem"), join(folder, "certificate.pem")];
  beforeAll(() => {
    const options =
      "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext".split(" ");
    const names = "subjectAltName=DNS:localhost,IP:127.0.0.1";
    execFileSync("openssl", [...options, names, "-keyout", key, "-out", certificate], { stdio: "ignore" });
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  async function startProvider() {
    const answer = answerWith({ usage: { prompt_tokens: 1 } });
    const tls = { key: readFileSync(key), cert: readFileSync(certificate) };
    return serve(createTlsServer(tls, (_, response) => answer(response)));
  }

  test("is not trusted by default, and the failure says what to do", async () => {
    const rig = await startProxy("openai-chat", `https://127.0.0.1:${await startProvider()}/v1`);
    expect((await rig.ask()).status).toBe(502);
    expect(rig.events).toMatchObject([{ message: expect.stringContaining("NODE_EXTRA_CA_CERTS") }]);
  });

  test.each(["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE"])("is trusted through %s", async (name) => {
    const env = { [name]: certificate };
    const rig = await startProxy("openai-chat", `https://127.0.0.1:${await startProvider()}/v1`, { env });
    expect((await rig.ask()).status).toBe(200);
  });

  test("is reached through HTTPS_PROXY, with its password, unless NO_PROXY names it", async () => {
    const port = await startProvider();
    const { asked, address } = await startForwardProxy(port);
    const env = {
      HTTPS_PROXY: `me:secret@${address}`,
      NO_PROXY: "other.test, 127.0.0.1",
      SSL_CERT_FILE: certificate,
    };
    for (const host of ["localhost", "127.0.0.1"]) {
      const rig = await startProxy("openai-chat", `https://${host}:${port}/v1`, { env });
      expect((await rig.ask()).status).toBe(200);
    }
    expect(asked).toEqual([`localhost:${port} Basic ${btoa("me:secret")}`]);
  });
});

test("a local model is never reached through HTTP_PROXY", async () => {
  const { asked, address } = await startForwardProxy(1);
  const rig = await startRig("openai-chat", undefined, { env: { HTTP_PROXY: `http://${address}` } });
  expect((await rig.ask()).status).toBe(200);
  expect(asked).toEqual([]);
});
