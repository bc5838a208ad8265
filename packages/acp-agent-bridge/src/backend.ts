import type {
  ContentBlock,
  ElicitationContentValue,
  ElicitationSchema,
  Implementation,
  ListSessionsResponse,
  McpCapabilities,
  McpServer,
  PermissionOption,
  SessionModeState,
  SessionUpdate,
  StopReason,
  ToolCallUpdate,
} from "@agentclientprotocol/sdk";

/**
 * What `serveAgent` serves. The optional methods decide which capabilities the handshake advertises.
 * The message of any error that a method throws is shown to the person.
 */
export interface Backend {
  info: Implementation;
  /** The kinds of MCP server that sessions take besides stdio. */
  mcpCapabilities?: McpCapabilities;
  newSession(setup: SessionSetup): Promise<Session>;
  /** Throw `UnknownSessionError` for an id that the editor may not open. An open session is closed first. */
  loadSession?(id: string, setup: SessionSetup): Promise<Session>;
  listSessions?(query: SessionQuery): Promise<ListSessionsResponse>;
}

export interface SessionSetup {
  /** Absolute and normalised. */
  cwd: string;
  mcpServers: McpServer[];
}

export interface SessionQuery {
  cwd?: string;
  cursor?: string;
}

export interface Session {
  id: string;
  /** The bridge writes the editor's choice to `currentModeId`; read it whenever it matters. */
  modes?: SessionModeState;
  /** The conversation so far, which is replayed before `session/load` is answered. */
  history?(): Iterable<SessionUpdate> | AsyncIterable<SessionUpdate>;
  /** Runs once the editor has been told of the session, and before its first turn. */
  greet?(editor: Editor): Promise<void>;
  /** Runs one turn. Turns of a session never overlap. Once `turn.signal` fires, the result is `cancelled`. */
  prompt(turn: Turn): Promise<StopReason>;
  /** Runs after the last turn has ended, when the editor closes or reloads the session, or goes away. */
  close?(): Promise<void>;
}

/** One session's view of the editor. */
export interface Editor {
  /** Queues an update. Text chunks of one message that are queued in the same tick are merged. */
  send(update: SessionUpdate): void;
  /** Resolves when the editor has room for more. Await it between batches to keep memory flat. */
  ready(): Promise<void>;
  /** Tells the person something that is not part of the agent's reply. */
  warn(text: string): void;
}

export interface Turn extends Editor {
  prompt: PromptBlock[];
  /** Fires when the editor cancels the turn or goes away. Stop the work, then return. */
  signal: AbortSignal;
  /**
   * Resolves to the chosen option, or to `undefined` when the turn is cancelled or `withdraw` fires.
   * Rejects when the editor fails or picks something that was not offered.
   */
  askPermission(request: PermissionRequest, withdraw?: AbortSignal): Promise<PermissionOption | undefined>;
  /** Absent when the editor shows no forms. Resolves to `undefined` unless the person submits the form. */
  askForm?(form: Form, withdraw?: AbortSignal): Promise<FormAnswer | undefined>;
}

/** Images and audio are declined at the handshake, and never reach a backend. */
export type PromptBlock = Exclude<ContentBlock, { type: "image" | "audio" }>;

export interface PermissionRequest {
  toolCall: ToolCallUpdate;
  options: PermissionOption[];
}

export interface Form {
  message: string;
  requestedSchema: ElicitationSchema;
}

export type FormAnswer = Record<string, ElicitationContentValue>;
