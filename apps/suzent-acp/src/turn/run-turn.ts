import type { SessionModeState, StopReason } from "@agentclientprotocol/sdk";
import { messageOf, promptText, type SessionSetup, type Turn } from "@oz0/acp-agent-bridge";
import { readRun } from "@oz0/acp-agent-bridge/ag-ui";
import { connect } from "../api/suzent-api.ts";
import type { Citations } from "../chat/citations.ts";
import { requireOwnChat } from "../chat/own-chat.ts";
import type { Status } from "../chat/status.ts";
import type { Settings } from "../settings.ts";
import { Workspace } from "../workspace.ts";
import { askApproval, type Decision } from "./approvals.ts";
import { lockChat } from "./lock-chat.ts";
import { mcpConfig } from "./mcp-config.ts";
import { Relay } from "./relay.ts";
import { stoppableRun, stopPausedRun } from "./stoppable-run.ts";

export interface ChatState extends SessionSetup {
  id: string;
  modes: SessionModeState;
  citations: Citations;
  status: Status;
  /** What the person has been told already. */
  warnings: Set<string>;
}

// How a stop that was not this editor's, such as one from Suzent's own app, is reported.
const stoppedElsewhere = "Stream stopped by user";

export async function runTurn(settings: Settings, chat: ChatState, turn: Turn): Promise<StopReason> {
  const unlock = await lockChat(chat.id, turn, settings.log);
  try {
    return await converse(settings, chat, turn);
  } catch (error) {
    if (turn.signal.aborted || messageOf(error) === stoppedElsewhere) return "cancelled";
    settings.log("ERROR", `A turn of chat ${chat.id} failed: ${messageOf(error)}`);
    throw error;
  } finally {
    await unlock();
  }
}

/** A turn is a series of runs: one that needs approvals ends, and the next carries all of the answers. */
async function converse(settings: Settings, chat: ChatState, turn: Turn): Promise<StopReason> {
  const api = await connect(settings, turn.signal);
  const [config, mcp, stored] = await Promise.all([
    api.config(),
    mcpConfig(api, chat.mcpServers, (text) => warnOnce(chat, turn, text)),
    // The backend would run a turn of a chat that has been deleted, and keep nothing of it.
    requireOwnChat(api, chat.id),
  ]);
  const workspace = new Workspace(chat.cwd, config, api.version);
  const relay = new Relay({ chat, turn, api, config, workspace });

  const run = (input: { message: string; resume_approvals?: Decision[] }) => {
    // `/model` stores its choice in the chat, but a turn reads only the config that it is sent.
    const turnConfig = {
      ...workspace.binding(chat.modes.currentModeId),
      ...mcp,
      model: stored.config?.model,
    };
    const body = { chat_id: chat.id, ...input, config: turnConfig };
    return stoppableRun(api, body, turn.signal, (stream) =>
      readRun(stream, turn, (event) => relay.handle(event)),
    );
  };

  try {
    await run({ message: promptText(turn.prompt, (uri) => workspace.agentPath(uri)) });
    while (relay.approvals.length > 0) {
      const decisions: Decision[] = [];
      for (const request of relay.approvals.splice(0)) {
        const decision = await askApproval(turn, relay.calls, workspace, request);
        if (!decision) {
          // Resuming with a rejection would call the model again. The chat's next prompt denies what is open.
          await stopPausedRun(api, chat.id);
          return "cancelled";
        }
        decisions.push(decision);
      }
      await run({ message: "", resume_approvals: decisions });
    }
    return "end_turn";
  } finally {
    relay.end();
  }
}

function warnOnce({ warnings }: ChatState, turn: Turn, text: string): void {
  if (warnings.has(text) || turn.signal.aborted) return;
  warnings.add(text);
  turn.warn(text);
}
