import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** What becomes of a commit when its connection breaks: it never arrives, only its answer is lost, or it is delayed. */
type Break = "commit" | "answer" | "late";

/** A network between a store and its server that can fail. */
export async function startRelay(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  const relay = {
    url: "",
    /** The fates of the next commits. With `undefined`, one goes through. */
    breaks: [] as (Break | undefined)[],
    /** While true, bytes vanish and nobody is told. */
    silent: false,
    /** What the store has sent, a packet each. */
    packets: [] as string[],
    /** For each late commit: lets it arrive, and resolves once the server has dealt with it. */
    late: [] as (() => Promise<unknown>)[],
    cut: () => sockets.forEach((socket) => socket.destroy()),
  };
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ port: Number(target.port), host: "127.0.0.1", noDelay: true });
    for (const socket of [client, upstream]) {
      sockets.add(socket);
      socket.on("error", () => {}).on("close", () => sockets.delete(socket));
    }
    const endUpstream = () => upstream.end();
    client.on("close", endUpstream);
    upstream.on("close", () => client.destroy());
    upstream.on("data", (bytes) => relay.silent || client.write(bytes));
    client.on("data", (bytes) => {
      if (relay.silent) return;
      const fate = bytes.includes("commit\0") ? relay.breaks.shift() : undefined;
      relay.packets.push(String(bytes));
      if (fate === "late") {
        client.off("close", endUpstream);
        relay.late.push(() => once(upstream.end(bytes), "close"));
      } else if (fate !== "commit") upstream.write(bytes);
      if (fate) client.destroy();
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    relay.cut();
    server.close();
  });
  relay.url = Object.assign(new URL(databaseUrl), { port: (server.address() as AddressInfo).port }).href;
  return relay;
}
