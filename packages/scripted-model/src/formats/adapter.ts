import type { IncomingHttpHeaders } from "node:http";
import type { Answer } from "../prepare-answer.ts";
import type { ModelRequest, ReplyError } from "../types.ts";

/** How one API words things. */
export interface Adapter {
  /** What the vendor's SDK expects after the origin in its base URL. */
  basePath: string;
  hasKey(headers: IncomingHttpHeaders, key: string): boolean;
  readOutputLimit(body: Record<string, unknown>): unknown;
  body(answer: Answer): object;
  events(answer: Answer, request: ModelRequest): Iterable<StreamEvent>;
  error(error: ReplyError & { message: string }): object;
  model(id: string): object;
  modelList(models: object[]): object;
  tokenCount(tokens: number): object;
}

export interface StreamEvent {
  name?: string;
  data: object | string;
  /** Whether it carries one of the reply's chunks. */
  chunk?: boolean;
}

/** An event whose name repeats the `type` of its data, as Anthropic and Responses send them. */
export function typedEvent(type: string, fields: object, chunk = false): StreamEvent {
  return { name: type, data: { type, ...fields }, chunk };
}
