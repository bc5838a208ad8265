// The least of Suzent's API that a turn needs. The message "COUNT SIZE" streams that many deltas of that size,
// one write each; "COUNT clock" streams lone deltas that hold the time at which they were written.
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";

const chat = { id: "chat", config: { _acp_server: { cwd: "/" } }, messages: [] };
const answers: Record<string, unknown> = {
  "/health": { app: "suzent" },
  "/config": { sandboxEnabled: false },
  "/chats": chat,
  "/chats/chat": chat,
};

const server = createServer((request, response) => {
  if (request.url !== "/chat") response.end(JSON.stringify(answers[request.url!] ?? []));
  else void json(request).then((body) => stream((body as { message: string }).message, response));
});
await once(server.listen(0, "127.0.0.1"), "listening");
console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
process.stdin.resume().on("end", () => process.exit());

async function stream(message: string, response: ServerResponse): Promise<void> {
  const [count, size] = message.split(" ");
  const send = (event: object) => response.write(`data: ${JSON.stringify(event)}\n\n`);
  const messageId = crypto.randomUUID();
  send({ type: "RUN_STARTED" });
  for (let index = 0; index < Number(count); index++) {
    if (size === "clock") await setTimeout(5);
    const delta = size === "clock" ? `<${process.hrtime.bigint()}>` : "x".repeat(Number(size));
    if (!send({ type: "TEXT_MESSAGE_CONTENT", timestamp: Date.now(), messageId, delta }))
      await once(response, "drain");
  }
  send({ type: "RUN_FINISHED" });
  response.end();
}
