import { UnknownSessionError } from "@oz0/acp-agent-bridge";
import type { Chat } from "../api/schemas.ts";
import type { SuzentApi } from "../api/suzent-api.ts";

/** A chat that is someone else's is refused in the same words as one that does not exist. */
export async function requireOwnChat(api: SuzentApi, id: string): Promise<Chat> {
  const chat = /^[\w-]{1,200}$/.test(id) ? await api.chat(id) : undefined;
  if (chat?.id !== id || markedCwd(chat) === undefined) throw new UnknownSessionError(id);
  return chat;
}

/** The folder in which a chat was created over ACP. A marker with a grant belongs to the client that holds it. */
export function markedCwd(chat: Chat | undefined): string | undefined {
  const marker = chat?.config?._acp_server;
  return marker?.grant_id == null ? marker?.cwd : undefined;
}
