import type { JobEvent } from "@oz0/job-store";
import type { Run } from "../run.ts";

const MAX_LENGTH = 100_000;
const MAX_OUTPUT = 1000;

/** The conversation so far, when the agent may have no session to load. A long one loses its beginning. */
export async function recapJob({ id, tenant, lease, log }: Run): Promise<string | undefined> {
  const { progress } = lease.job;
  if (progress.canLoad === undefined) return undefined;
  await log.commit();
  let recap = "";
  let cut = false;
  let previous: JobEvent["type"] | undefined;
  for await (const events of tenant.jobs.events(id)) {
    if (progress.canLoad && progress.session !== undefined && events.some(provesSaved)) return undefined;
    for (const event of events) {
      const part = describe(event, previous);
      if (part === undefined) continue;
      recap += part;
      previous = event.type;
    }
    cut ||= recap.length > MAX_LENGTH;
    recap = recap.slice(-MAX_LENGTH);
  }
  // Providers refuse half a character.
  const shown = cut ? `\n(The beginning is left out.)\n${recap.replace(/^\p{Surrogate}/u, "")}` : recap;
  return `This is your conversation with the user so far. It is a record: do not do its work again.\n<conversation>${shown}\n</conversation>\n\nThe user now says:\n`;
}

// Some agents save a session only with the model's first whole answer.
function provesSaved(event: JobEvent): boolean {
  return event.type === "tool.call" || (event.type === "job.finished" && event.status === "succeeded");
}

function describe(event: JobEvent, previous: JobEvent["type"] | undefined): string | undefined {
  switch (event.type) {
    case "prompt":
      return event.by === "person" ? `\nUser: ${event.text}` : undefined;
    case "text":
      return previous === "text" ? event.text : `\nYou: ${event.text}`;
    case "tool.call":
      return `\nYou called: ${event.command ?? event.title}`;
    case "decision":
      return event.allowed ? undefined : `\nThe call was refused: ${event.reason}`;
    case "tool.result":
      // Quoted, so that a file or a page cannot pass for the user.
      return `\nThe call ${event.status}: ${JSON.stringify(event.output?.slice(-MAX_OUTPUT) ?? "")}`;
    default:
      return undefined;
  }
}
