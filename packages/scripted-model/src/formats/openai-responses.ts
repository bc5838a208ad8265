import type { Answer } from "../prepare-answer.ts";
import type { Usage } from "../types.ts";
import { type Adapter, type StreamEvent, typedEvent } from "./adapter.ts";
import { openai } from "./openai.ts";

/** An output item, as it opens and as it ends, and the events in between. */
interface Item {
  id: string;
  added: object;
  done: object;
  steps: [type: string, fields: object][];
}

export const openaiResponses: Adapter = {
  ...openai,
  readOutputLimit: (body) => body.max_output_tokens,
  body: finishResponse,
  events: (answer) =>
    [...listEvents(answer)].map((event, sequence_number) => ({
      ...event,
      data: { ...(event.data as object), sequence_number },
    })),
};

function* listEvents(answer: Answer): Iterable<StreamEvent> {
  yield typedEvent("response.created", { response: startResponse(answer) });
  for (const [output_index, item] of listItems(answer).entries()) {
    yield typedEvent("response.output_item.added", { output_index, item: item.added });
    for (const [type, fields] of item.steps) {
      yield typedEvent(
        `response.${type}`,
        { item_id: item.id, output_index, ...fields },
        type.endsWith(".delta"),
      );
    }
    yield typedEvent("response.output_item.done", { output_index, item: item.done });
  }
  const response = finishResponse(answer);
  yield typedEvent(`response.${response.status}`, { response });
}

function startResponse({ id, created, model }: Answer) {
  return {
    id: `resp_${id}`,
    object: "response",
    created_at: created,
    model,
    status: "in_progress",
    error: null,
    output: [],
  };
}

function finishResponse(answer: Answer) {
  const limited = answer.stop === "limit";
  return {
    ...startResponse(answer),
    status: limited ? "incomplete" : "completed",
    incomplete_details: limited ? { reason: "max_output_tokens" } : null,
    output: listItems(answer).map((item) => item.done),
    usage: answer.usage && convertUsage(answer.usage),
  };
}

function listItems(answer: Answer): Item[] {
  return [
    ...(answer.reasoning.length > 0 ? [reasoningItem(answer)] : []),
    ...(answer.text.length > 0 ? [messageItem(answer)] : []),
    ...answer.toolCalls.map(callItem),
  ];
}

function reasoningItem(answer: Answer): Item {
  const head = { id: `rs_${answer.id}`, type: "reasoning" };
  const part = { type: "summary_text", text: answer.reasoning.join("") };
  return {
    id: head.id,
    added: { ...head, summary: [] },
    done: { ...head, summary: [part] },
    steps: streamPart(
      "reasoning_summary_part",
      "reasoning_summary_text",
      { summary_index: 0 },
      part,
      answer.reasoning,
    ),
  };
}

function messageItem(answer: Answer): Item {
  const head = { id: `msg_${answer.id}`, type: "message", role: "assistant" };
  const part = { type: "output_text", text: answer.text.join(""), annotations: [] };
  return {
    id: head.id,
    added: { ...head, status: "in_progress", content: [] },
    done: { ...head, status: "completed", content: [part] },
    steps: streamPart("content_part", "output_text", { content_index: 0 }, part, answer.text),
  };
}

function streamPart(
  partEvent: string,
  textEvent: string,
  place: object,
  part: { text: string },
  chunks: string[],
): Item["steps"] {
  return [
    [`${partEvent}.added`, { ...place, part: { ...part, text: "" } }],
    ...chunks.map((delta): Item["steps"][number] => [`${textEvent}.delta`, { ...place, delta }]),
    [`${textEvent}.done`, { ...place, text: part.text }],
    [`${partEvent}.done`, { ...place, part }],
  ];
}

function callItem({ id: call_id, name, namespace, input }: Answer["toolCalls"][number]): Item {
  const [type, field, value] =
    typeof input === "string"
      ? ["custom_tool_call", "input", input]
      : ["function_call", "arguments", JSON.stringify(input)];
  const head = { id: `item_${call_id}`, type, call_id, name, namespace };
  return {
    id: head.id,
    added: { ...head, status: "in_progress", [field]: "" },
    done: { ...head, status: "completed", [field]: value },
    steps: [
      [`${type}_${field}.delta`, { delta: value }],
      [`${type}_${field}.done`, { [field]: value }],
    ],
  };
}

function convertUsage(usage: Usage) {
  return {
    input_tokens: usage.inputTokens,
    input_tokens_details: { cached_tokens: usage.cachedTokens, cache_write_tokens: usage.cacheWriteTokens },
    output_tokens: usage.outputTokens,
    output_tokens_details: { reasoning_tokens: usage.reasoningTokens },
    total_tokens: usage.inputTokens + usage.outputTokens,
  };
}
