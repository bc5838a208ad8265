import { basename } from "node:path";
import type { Session, SessionSetup } from "@oz0/acp-agent-bridge";
import type { Chat, Config } from "../api/schemas.ts";
import { connect, type SuzentApi } from "../api/suzent-api.ts";
import { permissionModes, type Settings } from "../settings.ts";
import { type ChatState, runTurn } from "../turn/run-turn.ts";
import { Workspace } from "../workspace.ts";
import { Citations } from "./citations.ts";
import { replayHistory } from "./history.ts";
import { rememberCwd } from "./list-chats.ts";
import { requireOwnChat } from "./own-chat.ts";
import { Status } from "./status.ts";

export async function createChat(settings: Settings, setup: SessionSetup): Promise<Session> {
  const api = await connect(settings);
  const config = await api.config();
  const binding = new Workspace(setup.cwd, config).binding(settings.permissionMode);
  const chat = await api.createChat(`ACP ${basename(setup.cwd)}`, binding);
  return toSession(settings, setup, { api, config, chat });
}

export async function loadChat(settings: Settings, id: string, setup: SessionSetup): Promise<Session> {
  const api = await connect(settings);
  const [config, chat] = await Promise.all([api.config(), requireOwnChat(api, id)]);
  return toSession(settings, setup, { api, config, chat });
}

function toSession(
  settings: Settings,
  setup: SessionSetup,
  { api, config, chat }: { api: SuzentApi; config: Config; chat: Chat },
): Session {
  const used = chat.messages.length > 0;
  const state: ChatState = {
    id: chat.id,
    ...setup,
    // The stored mode is the user's default for desktop chats, which may allow more than was asked for here.
    modes: { currentModeId: settings.permissionMode, availableModes: permissionModes },
    citations: new Citations(),
    status: new Status(chat, settings.log),
    warnings: new Set(),
  };
  rememberCwd(chat.id, setup.cwd);
  settings.log("INFO", `Chat ${chat.id} is bound to ${setup.cwd}.`);

  return {
    id: chat.id,
    modes: state.modes,
    history: () =>
      replayHistory(chat.messages.splice(0), new Workspace(setup.cwd, config, api.version), state.citations),
    // Neither the first turn nor the exit should wait for these.
    async greet(editor) {
      void state.status.showCommands(editor, api);
      if (!used) return;
      editor.send({ sessionUpdate: "session_info_update", title: chat.title });
      state.status.showUsage(editor, chat.contextUsage, config);
      void state.status.showPlan(editor, api);
    },
    prompt: (turn) => runTurn(settings, state, turn),
  };
}
