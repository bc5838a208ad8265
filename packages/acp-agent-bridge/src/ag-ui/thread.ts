import { randomUUID } from "node:crypto";
import jsonPatch from "fast-json-patch";
import * as z from "zod/v4";
import { type AgUiEvent, asString } from "./events.ts";
import { expandChunks } from "./expand-chunks.ts";

const toolCall = z.looseObject({
  id: z.string(),
  function: z.looseObject({ name: z.string(), arguments: z.string() }),
});

const anyMessage = z.looseObject({
  id: z.string(),
  role: z.string(),
  toolCalls: z.array(toolCall).nullish(),
});

type Message = z.infer<typeof anyMessage>;

/** An AG-UI server keeps nothing: each run is sent the messages and the state that earlier runs produced. */
export class Thread {
  readonly id = randomUUID();
  readonly record = expandChunks((event) => this.#record(event));
  messages: Message[] = [];
  state: unknown = {};

  addUserMessage(content: string): void {
    this.messages.push({ id: randomUUID(), role: "user", content });
  }

  /** Model providers refuse a history in which a call has no result. */
  closeUnansweredCalls(): void {
    const answered = new Set(this.messages.map((message) => message.toolCallId));
    this.messages = this.messages.flatMap((message) => [
      message,
      ...(message.toolCalls ?? [])
        .filter(({ id }) => !answered.has(id))
        .map(({ id }) => ({
          id: randomUUID(),
          role: "tool",
          toolCallId: id,
          content: "No result: the turn ended.",
        })),
    ]);
  }

  #record(event: AgUiEvent): void {
    const delta = asString(event.delta) ?? "";
    const toolCallId = asString(event.toolCallId) ?? "";
    switch (event.type) {
      case "TEXT_MESSAGE_CONTENT": {
        const message = this.#assistantMessage(event.messageId);
        message.content = (asString(message.content) ?? "") + delta;
        break;
      }
      case "TOOL_CALL_START": {
        const fields = { name: asString(event.toolCallName) ?? "", arguments: "" };
        const known = this.#unansweredCall(toolCallId);
        if (known) known.function = fields;
        else
          (this.#assistantMessage(event.parentMessageId).toolCalls ??= []).push({
            id: toolCallId,
            type: "function",
            function: fields,
          });
        break;
      }
      case "TOOL_CALL_ARGS": {
        const call = this.#unansweredCall(toolCallId);
        if (call) call.function.arguments += delta;
        break;
      }
      case "TOOL_CALL_RESULT": {
        const id = asString(event.messageId) ?? randomUUID();
        this.messages.push({ id, role: "tool", toolCallId, content: event.content });
        break;
      }
      case "MESSAGES_SNAPSHOT":
        this.messages = z.array(anyMessage).safeParse(event.messages).data ?? this.messages;
        break;
      case "STATE_SNAPSHOT":
        this.state = event.snapshot;
        break;
      case "STATE_DELTA":
        try {
          this.state = jsonPatch.applyPatch(this.state, event.delta as [], true, false).newDocument;
        } catch {
          // As in AG-UI's own client, a patch that does not apply changes nothing and ends nothing.
        }
    }
  }

  #unansweredCall(id: string) {
    const findCall = (message?: Message) => message?.toolCalls?.find((call) => call.id === id);
    return findCall(this.messages.findLast((message) => message.toolCallId === id || findCall(message)));
  }

  // Calls that name no parent belong to the assistant message that they follow.
  #assistantMessage(messageId: unknown): Message {
    const id = asString(messageId);
    const known =
      id === undefined ? this.messages.at(-1) : this.messages.findLast((message) => message.id === id);
    if (known?.role === "assistant") return known;
    const message = { id: id ?? randomUUID(), role: "assistant" };
    this.messages.push(message);
    return message;
  }
}
