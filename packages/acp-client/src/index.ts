export { HarnessError, PromptError, type HarnessErrorCode } from "./errors.ts";
export { spawnAgent } from "./process/spawn-agent.ts";
export type { AgentExit, AgentLaunch, AgentProcess } from "./process/types.ts";
export { openSession } from "./session/open-session.ts";
export type {
  FormRequest,
  Handlers,
  PermissionRequest,
  Session,
  SessionEvent,
  SessionOptions,
  TerminalHandlers,
  ToolCallState,
  Turn,
} from "./types.ts";
