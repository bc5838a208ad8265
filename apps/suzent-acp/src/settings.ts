import type { Log } from "./log.ts";

export const permissionModes = [
  { id: "default", name: "Default", description: "Ask before edits and commands that no rule allows" },
  { id: "auto", name: "Auto", description: "Let Suzent judge each call, and ask only when it is unsure" },
  { id: "full_access", name: "Full access", description: "Run edits and commands without asking" },
];

export interface Settings {
  serverUrl: string | undefined;
  /** The mode in which sessions start. */
  permissionMode: string;
  log: Log;
}
