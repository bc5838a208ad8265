import { messageOf, type Turn } from "@oz0/acp-agent-bridge";
import { type AgUiEvent, type ToolCalls, Translator } from "@oz0/acp-agent-bridge/ag-ui";
import * as z from "zod/v4";
import { type Config, maybe, optionalText, usage } from "../api/schemas.ts";
import type { SuzentApi } from "../api/suzent-api.ts";
import type { Citations } from "../chat/citations.ts";
import type { Status } from "../chat/status.ts";
import { tools } from "../tools/catalogue.ts";
import { presentTools } from "../tools/present-tools.ts";
import type { Workspace } from "../workspace.ts";
import { askQuestion } from "./questions.ts";

const maxApprovals = 1000;

// The fields of every CUSTOM event that is read here.
const customValue = z
  .object({
    ...usage.shape,
    toolCallId: z.string().catch(""),
    behavior: optionalText,
    reason: optionalText,
    status: optionalText,
    output: optionalText,
    title: optionalText,
    id: optionalText,
    deferred: maybe(z.boolean()),
    component: z.unknown().optional(),
    sources: z.unknown().optional(),
  })
  .catch({ toolCallId: "" });

interface RelayContext {
  chat: { id: string; citations: Citations; status: Status };
  turn: Turn;
  api: SuzentApi;
  config: Config;
  workspace: Workspace;
}

/** Shows one turn's events in the editor: AG-UI's through the translator, and Suzent's own here. */
export class Relay {
  readonly calls: ToolCalls;
  /** The values of the `tool_approval_request` events that have not been taken yet. */
  readonly approvals: unknown[] = [];
  readonly #context: RelayContext;
  readonly #translator: Translator;
  readonly #questionCalls = new Set<string>();
  #questions = new AbortController();
  #messageId: unknown;

  constructor(context: RelayContext) {
    this.#context = context;
    this.#translator = new Translator(context.turn, presentTools(context.workspace));
    this.calls = this.#translator.calls;
  }

  handle(event: AgUiEvent): Promise<void> | void {
    const { type, delta, toolCallId } = event;
    if (type === "TEXT_MESSAGE_CONTENT" && typeof delta === "string") {
      this.#messageId = event.messageId;
      return this.#showText(this.#context.chat.citations.push(delta));
    }
    if (type === "CUSTOM") return this.#handleCustom(event);
    if (type === "TEXT_MESSAGE_END") this.#flushText();

    const call = typeof toolCallId === "string" ? this.calls.get(toolCallId) : undefined;
    this.#translator.translate(event);
    if (type === "TOOL_CALL_END" && call?.name === "ask_question") this.#questionCalls.add(call.id);
    if (type === "TOOL_CALL_RESULT" && call) return this.#afterResult(call.id, call.name);
  }

  end(): void {
    this.#flushText();
    this.calls.failUnfinished();
    this.#questions.abort();
  }

  #handleCustom({ name, value }: AgUiEvent): Promise<void> | void {
    const { chat, turn, config } = this.#context;
    const fields = customValue.parse(value);
    switch (name) {
      case "tool_approval_request":
        if (this.approvals.push(value) <= maxApprovals) return;
        throw new Error(`Suzent asked for more than ${maxApprovals} approvals at once. See its log.`);
      case "tool_permission_decision":
      case "tool_permission_resolution":
        if (fields.behavior === "allow") this.calls.update(fields.toolCallId, { status: "in_progress" });
        if (fields.behavior === "deny" && fields.reason) this.calls.fail(fields.toolCallId, fields.reason);
        return;
      // It precedes TOOL_CALL_RESULT, which does not tell a denial from a success.
      case "tool_approval_result": {
        const { toolCallId, status, output = "" } = fields;
        const call = this.calls.get(toolCallId);
        if (status === "executed") this.calls.finish(toolCallId, output);
        else this.calls.fail(toolCallId, output || `The call ended as ${status}.`);
        return call && this.#afterResult(call.id, call.name);
      }
      case "usage_update":
        return chat.status.showUsage(turn, fields, config);
      case "plan_refresh":
        return this.#showPlan();
      case "chat_title_updated":
        return turn.send({ sessionUpdate: "session_info_update", title: fields.title });
      case "citation_sources":
        return chat.citations.addSources(fields.sources);
      case "a2ui.render":
        // The stream is read on meanwhile: the question may time out, or be answered in Suzent's own app.
        if (fields.deferred && fields.id !== undefined)
          void this.#answerQuestion(fields.id, fields.component);
    }
  }

  #afterResult(id: string, toolName: string): Promise<void> | void {
    if (this.#questionCalls.delete(id) && this.#questionCalls.size === 0) {
      this.#questions.abort();
      this.#questions = new AbortController();
    }
    if (tools.get(toolName)?.changesPlan) return this.#showPlan();
  }

  async #answerQuestion(surfaceId: string, component: unknown): Promise<void> {
    const { chat, turn, api } = this.#context;
    const withdrawn = this.#questions.signal;
    const answer = await askQuestion(turn, component, withdrawn);
    if (withdrawn.aborted || turn.signal.aborted) return;
    await api.answer(chat.id, surfaceId, answer).catch((error: unknown) => {
      turn.warn(`The answer did not reach Suzent: ${messageOf(error)}`);
    });
  }

  async #showPlan(): Promise<void> {
    const { chat, turn, api } = this.#context;
    if (!turn.signal.aborted) await chat.status.showPlan(turn, api);
  }

  #flushText(): void {
    this.#showText(this.#context.chat.citations.flush());
  }

  #showText(delta: string): void {
    this.#translator.translate({ type: "TEXT_MESSAGE_CONTENT", messageId: this.#messageId, delta });
  }
}
