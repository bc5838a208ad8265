import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { connect, createServer as createTcpServer, type AddressInfo, type Server } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { SERVICE_PORT, type NetworkOptions } from "../src/index.ts";
import { createEgress } from "../src/network/egress-proxy.ts";
import { createGate, isPublic } from "../src/network/gate.ts";
import { matches, parseHostRule } from "../src/network/host-rules.ts";
import { EGRESS_PORT } from "../src/network/ports.ts";
import { createWorld, describeSandbox, inside, writeFiles } from "./world.ts";

const toLoopback = async () => ["127.0.0.1"];

const listen = (handler: RequestListener) => portOf(createServer(handler));

async function portOf(server: Server): Promise<number> {
  server.listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return (server.address() as AddressInfo).port;
}

const send = (port: number, bytes: string) =>
  `exec 3<>/dev/tcp/127.0.0.1/${port}; printf '${bytes}' >&3; cat <&3; echo`;
const get = (target: string) =>
  String.raw`GET ${target} HTTP/1.1\r\nHost: other.test\r\nConnection: close\r\n\r\n`;
const viaProxy = (host: string) => send(EGRESS_PORT, get(`http://${host}/path`));
const viaTunnel = (host: string) =>
  send(EGRESS_PORT, String.raw`CONNECT ${host} HTTP/1.1\r\n\r\n` + get("/tunnelled"));

describeSandbox("the network", () => {
  test("brings connections to the service port to an HTTP server outside", async () => {
    const server = createServer((request, response) => response.end(`model ${request.url}`));
    const sandbox = await createWorld().open({ onConnection: (socket) => server.emit("connection", socket) });
    expect(await inside(sandbox, send(SERVICE_PORT, get("/v1")))).toMatch(/model \/v1$/);
  });

  test("lets npm install from an allowed registry", async () => {
    const world = createWorld({ "package.json": "{}" });
    writeFiles(world.base, { "package/package.json": '{"name":"tiny","version":"1.0.0"}' });
    world.host("tar czf tiny.tgz package", world.base);
    const port: number = await listen(({ url }, response) => {
      const versions = {
        "1.0.0": {
          name: "tiny",
          version: "1.0.0",
          dist: { tarball: `http://registry.test:${port}/tiny.tgz` },
        },
      };
      response.end(
        url === "/tiny"
          ? JSON.stringify({ name: "tiny", versions })
          : readFileSync(join(world.base, "tiny.tgz")),
      );
    });
    const sandbox = await world.open({
      network: { allow: ["registry.test", `127.0.0.1:${port}`], resolve: toLoopback },
    });
    await inside(
      sandbox,
      `npm install tiny --registry http://registry.test:${port} --no-audit --no-update-notifier`,
    );
    expect(world.host("ls node_modules")).toBe("tiny");
  });

  test("relays, tunnels and forwards to what is allowed, and refuses and reports the rest", async () => {
    const port = await listen(({ url, headers }, response) => response.end(`reached ${headers.host} ${url}`));
    const onRefused = vi.fn<NonNullable<NetworkOptions["onRefused"]>>();
    const resolve = vi.fn(toLoopback);
    const sandbox = await createWorld().open({
      network: { allow: ["*.ok.test", `localhost:${port}`], resolve, onRefused },
    });
    expect(await inside(sandbox, viaProxy(`A.ok.test:${port}`))).toContain(`reached a.ok.test:${port} /path`);
    expect(await inside(sandbox, viaTunnel(`a.ok.test:${port}`))).toMatch(
      /200 Connection Established.*\/tunnelled/s,
    );
    expect(await inside(sandbox, send(port, get("/direct")))).toContain("/direct");

    resolve.mockClear();
    for (const ask of [viaProxy, viaTunnel]) {
      expect(await inside(sandbox, ask(`notok.test:${port}`))).toMatch(
        /403 Forbidden.*notok.test is not an allowed host/s,
      );
    }
    for (const bad of [
      viaTunnel("a.ok.test"),
      viaTunnel("a.ok.test:99999"),
      viaTunnel(`a.ok.test:1:${port}`),
      send(EGRESS_PORT, get("/")),
      send(EGRESS_PORT, String.raw`nonsense\r\n\r\n`),
    ]) {
      expect(await inside(sandbox, bad)).toContain("400 Bad Request");
    }
    expect(onRefused.mock.calls).toEqual([
      [{ host: "notok.test", port, reason: "notok.test is not an allowed host" }],
    ]);
    expect(resolve).not.toHaveBeenCalled();
  });

  test("never opens loopback for an allowed name, however the address is spelled", async () => {
    const handler = vi.fn<RequestListener>((_request, response) => response.end());
    const port = await listen(handler);
    const ask = vi.fn(async () => true);
    const sandbox = await createWorld().open({ network: { allow: ["ok.test"], resolve: toLoopback, ask } });
    const hosts = ["ok.test", "127.0.0.1", "0x7f.1", "2130706433", "[::ffff:127.0.0.1]"];
    const output = await inside(
      sandbox,
      hosts.flatMap((host) => [viaProxy(`${host}:${port}`), viaTunnel(`${host}:${port}`)]).join("\n"),
    );
    expect(output.match(/Refused by the sandbox.*private address/g)).toHaveLength(hosts.length * 2);
    expect(handler).not.toHaveBeenCalled();
    expect(ask).not.toHaveBeenCalled();
  });

  test("holds a request while a person is asked, and keeps the answer for the job", async () => {
    const port = await listen((_request, response) => response.end("reached"));
    const ask = vi.fn<NonNullable<NetworkOptions["ask"]>>(async ({ host }) => {
      await inside(sandbox, "true");
      return host === "yes.test";
    });
    const sandbox = await createWorld().open({
      network: { allow: [`127.0.0.1:${port}`], resolve: toLoopback, ask },
    });
    const outputs = await Promise.all(
      ["yes", "yes", "no", "no"].map((name) => inside(sandbox, viaProxy(`${name}.test:${port}`))),
    );
    expect(outputs.map((output) => output.includes("reached"))).toEqual([true, true, false, false]);
    expect(ask).toHaveBeenCalledTimes(2);
  });
});

describe("the proxy", () => {
  /** A proxy that allows one name, which leads to a server that echoes what it gets. */
  async function openProxy() {
    const port = await listen((request, response) => {
      void text(request).then(
        (body) => response.end(`reached ${request.headers.host} <${body}>`),
        () => {},
      );
    });
    const resolved = new Set<string>();
    const resolve = (host: string) => (resolved.add(host), toLoopback());
    const egress = createEgress([`ok.test:${port}`, `127.0.0.1:${port}`].map(parseHostRule), { resolve });
    const proxy = await portOf(
      createTcpServer({ allowHalfOpen: true }, (client) => egress.accept(client.on("error", () => {}))),
    );
    async function exchange(pieces: string[]): Promise<string> {
      const client = connect({ port: proxy, host: "127.0.0.1", noDelay: true });
      const answer = text(client);
      for (const piece of pieces) await setImmediate(client.write(piece));
      return answer;
    }
    return { port, resolved, exchange };
  }
  const post = (target: string, body = "") =>
    `POST ${target} HTTP/1.1\r\nHost: ok.test\r\nConnection: close\r\nContent-Length: ${body.length}\r\n\r\n${body}`;

  test("answers any spelling of a host, and connects only where a URL parser sees an allowed one", async () => {
    const { port, resolved, exchange } = await openProxy();
    const noise = fc
      .array(fc.constantFrom(..."no.test ok.test . . : @ # ? / \\ [ ] %2e %00 x \t é".split(" ")), {
        maxLength: 2,
      })
      .map((signs) => signs.join(""));
    const host = fc.constantFrom("ok.test", "OK.Test", "no.test", "127.1", "[::ffff:127.0.0.1]");
    const statuses = new Set<string>();
    const property = fc.asyncProperty(
      noise,
      host,
      noise,
      noise,
      fc.boolean(),
      async (a, name, b, c, tunnelled) => {
        const target = `${a}${name}${b}:${port}${c}`;
        const answer = await exchange([
          tunnelled ? `CONNECT ${target} HTTP/1.1\r\n\r\n${post("/")}` : post(`http://${target}/`),
        ]);
        statuses.add(answer.slice(9, 12));
        if (answer.includes("reached "))
          expect(new URL(`http://${target}/`).host).toMatch(
            new RegExp(`^(ok\\.test|127\\.0\\.0\\.1)\\.?:${port}$`),
          );
      },
    );
    await fc.assert(property, { numRuns: 400 });
    expect([...statuses].sort()).toEqual(["200", "400", "403"]);
    expect([...resolved]).toEqual(["ok.test"]);
  });

  test("passes a request on whole, wherever its bytes are split", async () => {
    const { port, exchange } = await openProxy();
    const property = fc.asyncProperty(
      fc.string(),
      fc.array(fc.nat(160)),
      fc.boolean(),
      async (body, cuts, tunnelled) => {
        const bytes = tunnelled
          ? `CONNECT ok.test:${port} HTTP/1.1\r\n\r\n${post("/", body)}`
          : post(`http://ok.test:${port}/`, body);
        const starts = [0, ...cuts.toSorted((a, b) => a - b)];
        const answer = await exchange(
          starts.map((start, index) => bytes.slice(start, starts[index + 1])).filter(Boolean),
        );
        expect(answer).toContain(` <${body}>`);
      },
    );
    await fc.assert(property, { numRuns: 100 });
  });
});

// These only classify text; nothing is dialled.
test("addresses that are not on the internet count as private", () => {
  const inward = [
    "127.9.9.9",
    "0.0.0.0",
    "10.1.2.3",
    "172.16.0.9",
    "192.168.7.7",
    "169.254.7.7",
    "100.64.0.9",
    "224.0.0.9",
    "::",
    "::1",
    "fe80::9",
    "fd00::9",
    "::ffff:10.0.0.9",
    "::a00:9",
    "64:ff9b::a00:9",
    "2002:a00:9::",
  ];
  expect(inward.filter(isPublic)).toEqual([]);
  expect(["93.184.216.34", "2606:2800:220:1::9"].every(isPublic)).toBe(true);
});

test("of a name's addresses, the gate keeps the public and the listed ones", async () => {
  const resolve = async () => ["10.0.0.5", "93.184.216.34", "10.0.0.6"];
  const gate = createGate(["ok.test", "10.0.0.6:443"].map(parseHostRule), { resolve });
  expect(await gate({ host: "ok.test", port: 443 })).toEqual({ addresses: ["93.184.216.34", "10.0.0.6"] });
  expect(await gate({ host: "ok.test", port: 22 })).toEqual({ addresses: ["93.184.216.34"] });
});

test.each([
  "",
  "*",
  "https://a.test",
  "a.test/path",
  "a.test:0",
  "a.test:x",
  "a b",
  "me@a.test",
  "a.*.test",
  "10.0.0.0/8",
])("%j is not a host", (text) => {
  expect(() => parseHostRule(text)).toThrow(/is not a host/);
});

test.each(["localhost", "LOCALHOST.", "127.0.0.1", "127.1", "::1"])("%j needs a port", (text) => {
  expect(() => parseHostRule(text)).toThrow(/needs a port/);
});

test("a rule matches its host in any spelling, and no look-alike", () => {
  expect(["fd00::1", "[FD00:0::1]"].map((text) => parseHostRule(text).host)).toEqual(["fd00::1", "fd00::1"]);
  const names = fc.stringMatching(/^[a-w]{1,8}\.[a-w]{2,5}$/);
  const property = fc.property(names, (name) => {
    const hosts = [name, `a.${name}`, `a${name}`, `${name}.example`];
    const matched = (rule: string) =>
      hosts.filter((host) => matches(parseHostRule(rule), { host, port: 443 }));
    expect(matched(` ${name.toUpperCase()}. `)).toEqual([name]);
    expect(matched(`*.${name}:443`)).toEqual([`a.${name}`]);
    expect(matched(`${name}:80`)).toEqual([]);
  });
  fc.assert(property);
});
