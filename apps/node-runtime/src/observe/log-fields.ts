import type { JobEvent } from "@oz0/job-store";

/** What the log says of an event, if anything. Prompts, commands, output and reasons may hold secrets, and stay out. */
export function logFieldsOf(event: JobEvent): object | undefined {
  switch (event.type) {
    case "job.started":
      return { agent: event.agent, model: event.model };
    case "job.resumed":
      return {};
    case "job.waiting":
      return { for: event.for };
    case "job.finished":
      return { status: event.status, error_code: event.error?.code, cost_usd: event.cost_usd };
    case "decision":
      return { tool: event.tool, allowed: event.allowed, by: event.by };
    case "approval.requested":
      return { approval: event.approval, kind: event.kind };
    case "approval.answered":
      return { approval: event.approval, allowed: event.allowed, who: event.who };
    case "model.failed":
      return { status: event.status };
    default:
      return undefined;
  }
}
