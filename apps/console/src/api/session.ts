import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Client } from "./client.ts";
import type { Me } from "./types.ts";
import type { Changes } from "./use-changes.ts";

export interface Session {
  client: Client;
  me: Me;
  changes: Changes;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return useContext(SessionContext)!;
}
