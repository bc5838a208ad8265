// Awaits one notification per delta. It makes its deltas itself, so it is spared the bridge's HTTP and SSE.
import { Readable, Writable } from "node:stream";
import { agent, ndJsonStream, PROTOCOL_VERSION } from "@agentclientprotocol/sdk";

agent({ name: "plain" })
  .onRequest("initialize", () => ({ protocolVersion: PROTOCOL_VERSION }))
  .onRequest("session/new", () => ({ sessionId: "chat" }))
  .onRequest("session/prompt", async ({ params: { sessionId, prompt }, client }) => {
    const [count = 0, size = 0] = (prompt[0] as { text: string }).text.split(" ").map(Number);
    for (let index = 0; index < count; index++) {
      const content = { type: "text", text: "x".repeat(size) } as const;
      await client.notify("session/update", {
        sessionId,
        update: { sessionUpdate: "agent_message_chunk", content },
      });
    }
    return { stopReason: "end_turn" };
  })
  .connect(ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));
