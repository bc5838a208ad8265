import { isAbsolute, resolve } from "node:path";
import type { ListSessionsResponse, SessionInfo } from "@agentclientprotocol/sdk";
import { InvalidInputError, type SessionQuery } from "@oz0/acp-agent-bridge";
import pMap from "p-map";
import { connect, type SuzentApi } from "../api/suzent-api.ts";
import type { Settings } from "../settings.ts";
import { markedCwd } from "./own-chat.ts";

const pageSize = 50;

// Summaries have no config, so a chat's folder costs a fetch of the whole chat. `undefined`: not an ACP chat.
const knownCwds = new Map<string, string | undefined>();

/** The stored marker keeps the folder of creation, even after a load has bound the chat to another. */
export function rememberCwd(id: string, cwd: string): void {
  knownCwds.set(id, cwd);
}

export async function listChats(settings: Settings, query: SessionQuery): Promise<ListSessionsResponse> {
  const { cursor = "0" } = query;
  if (!/^\d{1,9}$/.test(cursor)) throw new InvalidInputError("That cursor did not come from session/list.");
  const api = await connect(settings);
  const sessions: SessionInfo[] = [];
  let offset = Number(cursor);

  // Some editors show the first page only, so it is filled from as many of the backend's pages as that takes.
  while (sessions.length < pageSize) {
    const { chats, total } = await api.chatPage(pageSize, offset);
    const cwds = await pMap(chats, ({ id }) => findCwd(api, id), { concurrency: 8 });
    for (const [index, { id, title, updatedAt }] of chats.entries()) {
      const cwd = cwds[index];
      if (cwd === undefined || cwd !== (query.cwd ?? cwd)) continue;
      sessions.push({ sessionId: id, cwd, title, updatedAt: withZone(updatedAt) });
    }
    offset += chats.length;
    if (chats.length === 0 || offset >= total) return { sessions };
  }
  return { sessions, nextCursor: String(offset) };
}

async function findCwd(api: SuzentApi, id: string): Promise<string | undefined> {
  if (!knownCwds.has(id)) {
    const cwd = markedCwd(await api.chat(id));
    knownCwds.set(id, cwd && isAbsolute(cwd) ? resolve(cwd) : undefined);
  }
  return knownCwds.get(id);
}

// The backend writes its local time with no zone, which is also how Date reads it.
function withZone(time = ""): string | undefined {
  return new Date(time).toJSON() ?? undefined;
}
