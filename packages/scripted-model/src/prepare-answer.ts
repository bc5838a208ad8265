import { CallError } from "./call-error.ts";
import type { ModelRequest, Reply, ToolCall, Usage } from "./types.ts";
import { completeUsage, limitUsage } from "./usage.ts";

/** A reply with its defaults filled in for one request. */
export interface Answer {
  id: string;
  created: number;
  model: string;
  reasoning: string[];
  text: string[];
  toolCalls: (ToolCall & Required<Pick<ToolCall, "id" | "input">>)[];
  usage: Usage | undefined;
  stop: "end" | "tools" | "limit";
}

export function prepareAnswer(reply: Reply, request: ModelRequest): Answer {
  const id = String(request.index + 1);
  const toolCalls = (reply.toolCalls ?? []).map((call, index) => ({
    ...call,
    id: call.id ?? `call_${id}_${index + 1}`,
    input: call.input ?? {},
  }));
  const special = toolCalls.find((call) => typeof call.input === "string" || call.namespace !== undefined);
  if (special && request.format !== "openai-responses") {
    throw new CallError(
      400,
      `The script calls "${special.name}" with a namespace or a string as input, which ${request.format} does not have.`,
    );
  }
  const usage = reply.usage === null ? undefined : completeUsage(reply.usage);
  const { outputLimit = Infinity } = request;
  const naturalStop = toolCalls.length > 0 ? "tools" : "end";
  return {
    id,
    created: Math.floor(Date.now() / 1000),
    model: reply.model ?? request.model,
    reasoning: [reply.reasoning ?? []].flat(),
    text: [reply.text ?? []].flat(),
    toolCalls,
    usage: usage && limitUsage(usage, outputLimit),
    stop: usage && usage.outputTokens > outputLimit ? "limit" : naturalStop,
  };
}
