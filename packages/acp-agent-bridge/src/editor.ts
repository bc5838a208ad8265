import { randomUUID } from "node:crypto";
import type { AgentContext, ClientCapabilities } from "@agentclientprotocol/sdk";
import type { Editor } from "./backend.ts";
import { textChunk } from "./content.ts";
import type { Outbox } from "./outbox.ts";

/** The connection to the editor, shared by its sessions. */
export interface Link {
  outbox: Outbox;
  client: AgentContext;
  capabilities: ClientCapabilities;
  closed: AbortSignal;
}

export function createEditor(link: Link, sessionId: string, stopWaiting: AbortSignal): Editor {
  const { outbox } = link;
  return {
    send: (update) => outbox.update(sessionId, update),
    ready: () => outbox.ready(stopWaiting),
    warn: (text) =>
      outbox.update(
        sessionId,
        link.capabilities.session?.notices
          ? { sessionUpdate: "notice", severity: "warning", title: text }
          : textChunk("agent_message_chunk", `\n\n${text}\n\n`, randomUUID()),
      ),
  };
}
