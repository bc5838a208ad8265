import type { IncomingHttpHeaders } from "node:http";

export type Format = "openai-chat" | "openai-responses" | "anthropic-messages" | "google-generate";

/**
 * Replies in the order that they are served, or a function that picks one for each request.
 * A string is a reply with only text. A function returns `undefined` when it has run out.
 */
export type Script =
  | readonly (Reply | string)[]
  | ((request: ModelRequest) => Reply | string | undefined | Promise<Reply | string | undefined>);

/**
 * One answer, as plain JSON. A *chunk* is one string of `reasoning` or `text`, or one tool call,
 * so a reply is paced and broken at the same places in every API.
 */
export interface Reply {
  reasoning?: string | readonly string[];
  text?: string | readonly string[];
  toolCalls?: readonly ToolCall[];
  /** Defaults to 100 input and 10 output tokens. `null` reports none. */
  usage?: Partial<Usage> | null;
  /** The model that the answer names. Defaults to the one asked for. */
  model?: string;
  /** Fails the call instead of answering it. */
  error?: ReplyError;
  /** Drops the connection after this many chunks. An unstreamed body is cut in half. */
  cutAfter?: number;
  /** Goes silent until the client leaves: before the headers, after them, or after this many chunks. */
  hang?: "before-headers" | "after-headers" | number;
  /** The wait before the headers. */
  delayMs?: number;
  /** The wait after each chunk of a stream. */
  paceMs?: number;
}

export interface ToolCall {
  name: string;
  /** An object makes a function call. A string makes a custom tool call, which only Responses has. */
  input?: Record<string, unknown> | string;
  /** Defaults to an id that is unique to this server. */
  id?: string;
  /** Responses only. */
  namespace?: string;
}

/** Counted one way here, and reported as each API counts. */
export interface Usage {
  /** Cached and cache-write tokens included. */
  inputTokens: number;
  /** Reasoning included. Never reported above the request's output limit. */
  outputTokens: number;
  cachedTokens: number;
  cacheWriteTokens: number;
  reasoningTokens: number;
}

export interface ReplyError {
  status: number;
  message?: string;
  /** OpenAI's `code`, Anthropic's `type` or Google's `status`. Defaults to the usual one for `status`. */
  code?: string;
  headers?: Record<string, string>;
}

/** A call that asked the model to generate. */
export interface ModelRequest {
  /** Its place in `requests`. */
  index: number;
  format: Format;
  model: string;
  /** With its query. */
  path: string;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
  stream: boolean;
  outputLimit: number | undefined;
  /** Every string in the body, unescaped, one a line: prompts, tool results, tool names. */
  readonly text: string;
  /** What the reply used, once one has begun. Errors and replies without usage leave it unset. */
  usage?: Usage;
  /** Whether the client left before the reply was over. */
  abandoned: boolean;
}
