import type { EventBody } from "@oz0/job-store";
import type { Scrub } from "@oz0/tool-runner";

// Only what an agent, a hook or a tool wrote: a secret such as "call" must not damage an event's own fields.
const freeText = ["text", "title", "command", "input", "output", "reason", "diff", "diffs", "message"];

export function redactEvent(body: EventBody, scrub: Scrub): EventBody {
  if (body.type === "colleague")
    return { ...body, event: { ...body.event, ...redactEvent(body.event, scrub) } };
  const redacted: EventBody & Record<string, unknown> = { ...body };
  for (const field of freeText) if (field in redacted) redacted[field] = scrub(redacted[field]);
  if (redacted.type === "job.finished" && redacted.error)
    redacted.error = { ...redacted.error, message: scrub(redacted.error.message) };
  return redacted;
}
