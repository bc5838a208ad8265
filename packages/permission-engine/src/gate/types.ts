import type { CallRules } from "../calls/call-rules.ts";
import type { Call, Decision } from "../calls/call.ts";
import type { Outcome, PolicyOptions } from "../policy/types.ts";

export interface GateOptions extends PolicyOptions {
  /** The harness's `acp.calls`. */
  calls?: CallRules;
  /** The harness's `acp.announces_early`. */
  announcesEarly?: boolean;
  /** The pinned session mode. It is watched from the first `beginTurn` on. */
  mode?: string;
  /** How long to wait for a call's missing input, or for the result of a doubtful start. */
  graceMs?: number;
  /** A call is first seen: one step. Its input may still be to come. */
  onCall?: (call: Call) => void;
  /** Awaited before the decision takes effect. If it throws, so does the method that decided. */
  onDecision?: (call: Call, decision: Decision) => void | Promise<void>;
  /** Called at most once. From then on the gate refuses everything. */
  onBreach: (breach: Breach) => void;
}

/** One session's permissions. Call each method in wire order, and never with replayed history. */
export interface Gate {
  /** Before each `session/prompt`. */
  beginTurn(): void;
  /** A `tool_call` or `tool_call_update`, with the call's state after merging it. */
  toolCall(state: ToolCallState, update: ToolCallUpdate): Call;
  /** Any other session update; mode changes arrive in three of them. */
  update(update: SessionUpdate): void;
  /** A `session/request_permission`, with the call's state after merging its `toolCall`. */
  permission(state: ToolCallState, request: PermissionRequest): Promise<PermissionOutcome>;
  /** An `fs/read_text_file` request. */
  readFile(request: { path: string }, onOwnCall?: OnOwnCall): Promise<Decision>;
  /** An `fs/write_text_file` request. */
  writeFile(request: { path: string; content: string }, onOwnCall?: OnOwnCall): Promise<Decision>;
  /** A `terminal/create` request. */
  terminal(request: TerminalRequest, onOwnCall?: OnOwnCall): Promise<Decision>;
  /** The parsed JSON that the agent's own pre-tool hook sent. Abort when the hook goes away. */
  preToolHook(input: unknown, signal?: AbortSignal): Promise<Decision>;
  /** A call at the oz0 server. Run the tool with `call.input`, unless refused or `stubbed`. */
  tenantTool(request: TenantToolRequest, signal?: AbortSignal): Promise<TenantToolOutcome>;
  /** With `session/cancel`: withdraws every open question, and refuses until the next turn. */
  cancel(): void;
  /** After the prompt's response, or the agent's exit. Withdraws every open question. */
  endTurn(): TurnEnd;
}

/** Told when a file or terminal request is a call of its own, whose result the agent will not report. */
export type OnOwnCall = (call: Call) => void;

export interface Breach {
  code: "HarnessUnasked" | "HarnessRefusedRan";
  message: string;
  /** Absent for a mode change. */
  call?: Call;
}

export interface TurnEnd {
  lastCallRefused: boolean;
  /** When the last call was refused: the refusals whose reasons the model has not seen. */
  unseenRefusals: Outcome[];
}

export interface TenantToolRequest {
  id: string;
  tool: string;
  input: unknown;
  readOnly?: boolean;
  /** See `Call.mayHaveRun`. */
  mayHaveRun?: boolean;
}

export interface TenantToolOutcome extends Outcome {
  /** Allowed, but this is a shadow run and the tool is not read-only: answer without running it. */
  stubbed: boolean;
}

/** ACP's tool call. `kind` and `status` are absent when the agent never sent them. */
export interface ToolCallState {
  toolCallId: string;
  title?: string | null;
  name?: string | null;
  kind?: string | null;
  status?: string | null;
  rawInput?: unknown;
  rawOutput?: unknown;
  content?: readonly unknown[] | null;
  locations?: readonly unknown[] | null;
  _meta?: unknown;
}

export interface ToolCallUpdate extends ToolCallState {
  /** `tool_call` announces a call, which matters when the model repeats an id. */
  sessionUpdate?: string;
}

export interface SessionUpdate {
  sessionUpdate: string;
  currentModeId?: unknown;
  configOptions?: unknown;
  content?: unknown;
}

export interface PermissionRequest {
  toolCall: ToolCallState;
  options: readonly { optionId: string; kind: string }[];
  _meta?: unknown;
}

export type PermissionOutcome = { outcome: "selected"; optionId: string } | { outcome: "cancelled" };

export interface TerminalRequest {
  command: string;
  args?: readonly string[] | null;
  cwd?: string | null;
  env?: readonly { name: string; value: string }[] | null;
}
