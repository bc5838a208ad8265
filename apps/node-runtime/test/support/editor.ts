import type { ClientCapabilities, RequestPermissionRequest } from "@agentclientprotocol/sdk";
import { TestClient } from "@oz0/acp-agent-bridge/testing";
import type { World } from "./world.ts";

interface Options {
  agent?: string;
  flags?: string[];
  capabilities?: ClientCapabilities;
}

/** Starts `oz0 acp` as an editor would. Whatever it sends that the ACP schema forbids fails the test. */
export async function openEditor(
  world: Pick<World, "start" | "plugin" | "workdir">,
  { agent = "coder", flags = [], capabilities }: Options = {},
) {
  const process = world.start("acp", agent, "--plugin", world.plugin, ...flags);
  const client = new TestClient(process.child);
  await client.initialize(capabilities);
  return Object.assign(client, {
    process,
    load: (sessionId: string, cwd = world.workdir) =>
      client.request("session/load", { sessionId, cwd, mcpServers: [] }),
    /** Each tool call as it is shown now. */
    calls: () => client.updates("tool_call").map(({ toolCallId }) => client.toolCall(toolCallId)),
    async asked(index = 0) {
      const message = await client.until(() => client.received("session/request_permission")[index]);
      return {
        id: message.id,
        ...(message.params as RequestPermissionRequest),
        pick: (optionId: string) => client.respond(message, { outcome: { outcome: "selected", optionId } }),
      };
    },
  });
}
