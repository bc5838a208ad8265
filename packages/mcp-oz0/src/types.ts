export interface OfferedTool {
  /** The real name, such as `acme_jira.search`. The agent sees one that every model API accepts. */
  name: string;
  description?: string;
  /** A JSON Schema of type `object`. */
  inputSchema: object;
}

/** An MCP tool result, such as `{ content: [{ type: "text", text }] }`. */
export interface ToolResult {
  content: object[];
  structuredContent?: Record<string, unknown>;
  isError?: boolean;
}

export interface ServeOptions {
  tools: readonly OfferedTool[];
  /**
   * Runs one of `tools`, by its real name. `signal` aborts when the agent cancels the call or goes away. The message
   * of an error that it throws goes to the agent as a failed call.
   */
  call: (name: string, input: Record<string, unknown>, signal: AbortSignal) => Promise<ToolResult>;
  /** Told of a call to a name that is not offered, which is refused. */
  onUnlisted?: (name: string) => void;
}

/** All that the stdio server needs to know. */
export interface ChannelAddress {
  socket: string;
  /** Good for this channel alone. */
  token: string;
}

export interface Channel extends ChannelAddress {
  /** Holds only the socket. Show it in the sandbox at the same path; read-only is enough. */
  folder: string;
  /** Real names, by the name that the agent sees. */
  realNames: ReadonlyMap<string, string>;
  /** Aborts and fails every open call. For the end of a turn, as not every agent cancels the calls it gives up on. */
  abortCalls(): void;
  /** Aborts every open call and removes the folder. */
  close(): Promise<void>;
}
