import type * as acp from "@agentclientprotocol/sdk";
import type { AgentLaunch, AgentProcess } from "./process/types.ts";

type Awaitable<T> = T | Promise<T>;
type Serve<Request, Response> = (request: Request, signal: AbortSignal) => Awaitable<Response>;

export interface SessionOptions extends Handlers {
  /** What to start, or a process that is already running. The session ends it either way. */
  agent: AgentLaunch | AgentProcess;
  /** The session's working directory: an absolute path, as the agent sees it. */
  cwd: string;
  /** The id of an earlier session to load. Its replayed history produces no events. */
  load?: string;
  mcpServers?: acp.McpServer[];
  /** Sent as `_meta` with `session/new` and `session/load`. */
  meta?: Record<string, unknown>;
  /** The id of the authentication method to select. */
  auth?: string;
  /** The mode to pin. Any later change is a `mode` event. */
  mode?: string;
  /** Values for the agent's config options, by id. */
  config?: Record<string, string | number | boolean>;
  /** Selected if the agent offers it, as `name`, `provider/name` or under another provider's prefix. */
  model?: { name: string; provider?: string };
  clientInfo?: acp.Implementation;
  /** How long the agent may take to get ready for its first prompt. Default: 60 s. */
  startTimeoutMs?: number;
  /** How long a cancelled turn may take to end. Default: 5 s. */
  cancelGraceMs?: number;
  /** How long the agent may take to exit once stdin is closed. Default: 1 s. */
  closeGraceMs?: number;
  /** Aborting it during start-up rejects with its reason; later, it acts as `cancel()`. */
  signal?: AbortSignal;
}

/**
 * Every handler is called in wire order. An error from `onEvent` or `onPermission` ends the agent and rejects
 * the prompt. An error from any other goes to the agent, with its `code` if that is a number.
 */
export interface Handlers {
  /** While a returned promise is pending, nothing more is read from the agent. */
  onEvent(event: SessionEvent): void | Promise<void>;
  /** Later messages keep coming while the answer is pending. */
  onPermission(request: PermissionRequest): Awaitable<acp.RequestPermissionOutcome>;
  /** Receives stderr as it comes, and each line of stdout that is not for this session. */
  onDiagnostic?(text: string): void;
  /** This and the following capabilities are offered to the agent only when given. */
  readTextFile?: Serve<acp.ReadTextFileRequest, acp.ReadTextFileResponse>;
  writeTextFile?: Serve<acp.WriteTextFileRequest, unknown>;
  terminal?: TerminalHandlers;
  onForm?: Serve<FormRequest, acp.CreateElicitationResponse>;
}

export interface TerminalHandlers {
  create: Serve<acp.CreateTerminalRequest, acp.CreateTerminalResponse>;
  output: Serve<acp.TerminalOutputRequest, acp.TerminalOutputResponse>;
  waitForExit: Serve<acp.WaitForTerminalExitRequest, acp.WaitForTerminalExitResponse>;
  kill: Serve<acp.KillTerminalRequest, unknown>;
  release: Serve<acp.ReleaseTerminalRequest, unknown>;
}

export interface FormRequest {
  message: string;
  requestedSchema: acp.ElicitationSchema;
}

export type SessionEvent =
  | { type: "text"; text: string }
  | { type: "thought"; text: string }
  | { type: "plan"; entries: acp.PlanEntry[] }
  /** `used` and `size` describe the context window, in tokens. */
  | { type: "usage"; used: number; size: number; cost?: acp.Cost }
  | { type: "mode"; mode: string; previous: string | undefined }
  /** `call` is the merged state, `update` what this message held. */
  | { type: "tool"; call: ToolCallState; update: ToolCallState & { sessionUpdate: string } }
  | { type: "other"; update: { sessionUpdate: string; [field: string]: unknown } };

/** What is known of a call. A field never sent is undefined, and an invalid `kind` or `status` is kept. */
export interface ToolCallState {
  toolCallId: string;
  title?: string;
  name?: string;
  kind?: acp.ToolKind | (string & {});
  status?: acp.ToolCallStatus | (string & {});
  content?: acp.ToolCallContent[];
  locations?: acp.ToolCallLocation[];
  rawInput?: unknown;
  rawOutput?: unknown;
  _meta?: Record<string, unknown>;
}

export interface PermissionRequest {
  /** The call's state with this request merged in. */
  call: ToolCallState;
  /** What the request itself said of the call. */
  toolCall: ToolCallState;
  options: acp.PermissionOption[];
  _meta?: Record<string, unknown>;
  /** Aborted, perhaps already, once the request has been answered `cancelled`. The handler's answer is then ignored. */
  signal: AbortSignal;
}

export interface Turn {
  /** Always `cancelled` after a cancel, whatever the agent said. */
  stopReason: acp.StopReason;
  /** The calls that got no final status. */
  unfinished: ToolCallState[];
}

export interface Session {
  readonly id: string;
  /** The agent's answer to `initialize`. */
  readonly agent: acp.InitializeResponse;
  /** Resolves when no process is left: with the failure that ended the session, if one did. */
  readonly ended: Promise<Error | undefined>;
  /**
   * Runs one turn, and settles after all its events were handled. After a `PromptError` the session still
   * works; after any other error the agent is gone.
   */
  prompt(prompt: string | acp.ContentBlock[]): Promise<Turn>;
  /** Cancels the turn and says whether the session can go on. An agent that does not obey in time is killed. */
  cancelTurn(): Promise<boolean>;
  /** Cancels the turn, then closes. */
  cancel(): Promise<void>;
  /** Closes stdin, gives the agent a moment to exit, then ends every process. */
  close(): Promise<void>;
  /** Ends every process at once. No handler is called again, and a running turn ends `cancelled`. */
  kill(): Promise<void>;
}
