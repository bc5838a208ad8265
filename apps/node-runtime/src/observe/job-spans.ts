import {
  type Attributes,
  ROOT_CONTEXT,
  type Span,
  SpanKind,
  SpanStatusCode,
  trace,
  type Tracer,
} from "@opentelemetry/api";
import type { Job, JobEvent } from "@oz0/job-store";
import type { JobSpec } from "../job/spec.ts";
import { logFieldsOf } from "./log-fields.ts";

/** One stretch of a job on this node, as spans of OpenTelemetry's GenAI conventions, without any content. */
export class JobSpans {
  readonly tenant: string;
  readonly #tracer: Tracer;
  readonly #agent: Span;
  readonly #model: Attributes;
  readonly #operation: string;
  readonly #tools = new Map<string, Span>();
  readonly #tokens = { input: 0, output: 0 };
  #time: Date;

  constructor(tracer: Tracer, tenant: string, { id, agent, spec }: Job<JobSpec>, startTime: Date) {
    this.tenant = tenant;
    this.#tracer = tracer;
    this.#time = startTime;
    this.#operation = spec.format === "google-generate" ? "generate_content" : "chat";
    this.#model = {
      "gen_ai.provider.name": spec.provider.name === "google" ? "gcp.gemini" : spec.provider.name,
      "gen_ai.request.model": spec.model,
      "gen_ai.conversation.id": id,
    };
    const attributes = {
      ...this.#model,
      "gen_ai.operation.name": "invoke_agent",
      "gen_ai.agent.name": agent,
      "oz0.tenant": tenant,
    };
    this.#agent = tracer.startSpan(`invoke_agent ${agent}`, { startTime, attributes }, ROOT_CONTEXT);
  }

  record(event: JobEvent): void {
    const time = (this.#time = new Date(event.time));
    switch (event.type) {
      case "tool.call":
        this.#tools.get(event.call)?.end(time);
        this.#tools.set(
          event.call,
          this.#start("execute_tool", event.tool, SpanKind.INTERNAL, time, {
            "gen_ai.tool.name": event.tool,
            "gen_ai.tool.call.id": event.call,
          }),
        );
        return;
      case "decision":
        this.#tools
          .get(event.call)
          ?.setAttributes({ "oz0.allowed": event.allowed, "oz0.decided_by": event.by });
        return;
      case "tool.result": {
        const span = this.#tools.get(event.call);
        this.#tools.delete(event.call);
        if (span && event.status === "failed") fail(span, "tool_error");
        return span?.end(time);
      }
      case "model.call":
        this.#tokens.input += event.input_tokens;
        this.#tokens.output += event.output_tokens;
        return this.#startModelCall(event.model, new Date(+time - event.duration_ms), {
          "gen_ai.usage.input_tokens": event.input_tokens,
          "gen_ai.usage.output_tokens": event.output_tokens,
          "oz0.cost_usd": event.cost_usd ?? undefined,
        }).end(time);
      case "model.failed": {
        const span = this.#startModelCall(String(this.#model["gen_ai.request.model"]), time, {});
        return fail(span, String(event.status ?? "_OTHER")).end(time);
      }
      case "job.finished":
        this.#agent.setAttribute("oz0.status", event.status);
        if (event.error) fail(this.#agent, event.error.code);
        return;
      default: {
        const fields = logFieldsOf(event);
        if (fields) this.#agent.addEvent(event.type, fields as Attributes, time);
      }
    }
  }

  end(): void {
    for (const span of this.#tools.values()) span.end(this.#time);
    const { input, output } = this.#tokens;
    this.#agent.setAttributes({ "gen_ai.usage.input_tokens": input, "gen_ai.usage.output_tokens": output });
    this.#agent.end(this.#time);
  }

  #startModelCall(model: string, time: Date, usage: Attributes): Span {
    const attributes = { ...this.#model, "gen_ai.request.model": model, ...usage };
    return this.#start(this.#operation, model, SpanKind.CLIENT, time, attributes);
  }

  #start(operation: string, subject: string, kind: SpanKind, startTime: Date, more: Attributes): Span {
    const attributes = { "gen_ai.operation.name": operation, ...more };
    const parent = trace.setSpan(ROOT_CONTEXT, this.#agent);
    return this.#tracer.startSpan(`${operation} ${subject}`, { kind, startTime, attributes }, parent);
  }
}

function fail(span: Span, type: string): Span {
  return span.setAttribute("error.type", type).setStatus({ code: SpanStatusCode.ERROR });
}
