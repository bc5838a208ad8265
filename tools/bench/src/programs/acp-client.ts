// Runs one prompt through @oz0/acp-client or through the bare SDK, and prints what that cost this process.
import { spawn } from "node:child_process";
import { Readable, Writable } from "node:stream";

const [client, agent, text] = process.argv.slice(2) as [string, string, string];
const cwd = process.cwd();
const allow = { outcome: "selected", optionId: "allow_once" } as const;
let messages = 0;
const count = () => {
  messages++;
};

if (client === "oz0") {
  const { openSession } = await import("@oz0/acp-client");
  const session = await openSession({
    agent: { command: process.execPath, args: [agent] },
    cwd,
    onEvent: count,
    onPermission: () => (count(), allow),
  });
  await session.prompt(text);
  await session.close();
} else {
  const child = spawn(process.execPath, [agent]);
  const sdk = await import("@agentclientprotocol/sdk");
  await sdk
    .client({ name: "bench" })
    .onNotification("session/update", count)
    .onRequest("session/request_permission", () => (count(), { outcome: allow }))
    .connectWith(
      sdk.ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout)),
      async (peer) => {
        await peer.request("initialize", { protocolVersion: sdk.PROTOCOL_VERSION });
        const { sessionId } = await peer.request("session/new", { cwd, mcpServers: [] });
        await peer.request("session/prompt", { sessionId, prompt: [{ type: "text", text }] });
      },
    );
  child.kill();
}

const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
console.log(
  JSON.stringify({ messages, cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMiB: maxRSS / 1024 }),
);
