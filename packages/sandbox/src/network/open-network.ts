import { spawn } from "node:child_process";
import type { Server, Socket } from "node:net";
import { collectOutput } from "../launch/collect-output.ts";
import type { Namespaces } from "../launch/open-namespaces.ts";
import { SandboxError } from "../sandbox-error.ts";
import type { SandboxOptions } from "../types.ts";
import type { Egress } from "./egress-proxy.ts";
import { isLocalhost, type HostRule } from "./host-rules.ts";
import { EGRESS_PORT, SERVICE_PORT } from "./ports.ts";

// Each connection takes a descriptor from the process that runs the job.
const MAX_CONNECTIONS = 512;

// A socket stays in the network namespace where it was made. So this program makes the listeners there,
// hands them over and exits, and connections are then accepted outside with no relay. Only its channel keeps it
// alive, since Node tells of no disconnect while a listener is on its way.
export const HAND_OVER_LISTENERS = `
  const ports = process.argv.slice(1).map(Number);
  process.channel?.ref();
  (function next() {
    const port = ports.shift();
    if (!port) process.exit();
    const server = require("net").createServer((early) => process.send(port, early));
    server.listen(port, "127.0.0.1", () => process.send(port, server, next)).unref();
  })();`;

export function openNetwork(
  { joinNetwork: [nsenter, ...flags] }: Namespaces,
  rules: readonly HostRule[],
  { network, onConnection }: SandboxOptions,
): { ready: Promise<void>; close(): void } {
  // With nowhere to lead, the ports are not worth the start of a program.
  if (!network && !onConnection) return { ready: Promise.resolve(), close() {} };
  let loading: Promise<Egress> | undefined;
  const egress = () =>
    (loading ??= import("./egress-proxy.ts").then(({ createEgress }) => createEgress(rules, network ?? {})));
  const routes = new Map<number, (client: Socket) => void>();
  // Programs bypass the proxy for loopback, so that a job can call its own servers. A listed port is forwarded instead.
  for (const { host, port } of rules) {
    if (port && isLocalhost(host))
      routes.set(port, (client) => void egress().then((to) => to.forward(client, { host, port })));
  }
  routes.set(EGRESS_PORT, (client) => void egress().then((to) => to.accept(client)));
  if (onConnection) routes.set(SERVICE_PORT, onConnection);

  const servers: Server[] = [];
  const clients = new Set<Socket>();
  let closed = false;
  function accept(port: number, client: Socket): void {
    if (closed || clients.size >= MAX_CONNECTIONS) return void client.destroy();
    clients.add(client);
    client.allowHalfOpen = true;
    client
      .setNoDelay()
      .on("error", () => {})
      .once("close", () => clients.delete(client));
    routes.get(port)!(client);
  }

  const helper = spawn(
    nsenter,
    [...flags, process.execPath, "-e", HAND_OVER_LISTENERS, ...[...routes.keys()].map(String)],
    {
      cwd: "/",
      env: {},
      detached: true,
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    },
  );
  const ready = new Promise<void>((resolve, reject) => {
    helper.on("message", (port: number, handle: Server | Socket) => {
      if (!("listen" in handle)) return accept(port, handle);
      if (closed) return void handle.close();
      servers.push(handle.on("connection", (client) => accept(port, client)).on("error", () => {}));
      if (servers.length === routes.size) resolve();
    });
    const fail = (why: string) =>
      reject(new SandboxError("unavailable", `The sandbox's ports could not be opened (${why}).`));
    collectOutput(helper).then(
      ({ ok, stderr }) => ok || fail(closed ? "it was closed" : stderr),
      (error: Error) => fail(error.message),
    );
  });
  ready.catch(() => {});

  return {
    ready,
    close() {
      closed = true;
      helper.kill("SIGKILL");
      for (const server of servers) server.close();
      for (const client of clients) client.destroy();
    },
  };
}
