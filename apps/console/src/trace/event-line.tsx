import type { JobEvent } from "@oz0/job-store";
import { count, formatCost, oneLine, printable, thousands } from "@oz0/printable";
import { linkTo } from "../shell/route.ts";
import { Fold } from "../ui/fold.tsx";
import { tones } from "../ui/status.tsx";
import { Code } from "../ui/verbatim.tsx";
import { Message } from "./message.tsx";

/** An event that stands alone. */
export function EventLine({ event }: { event: JobEvent }) {
  switch (event.type) {
    case "prompt":
      return <Message class={`prompt by-${event.by}`} chunks={[event.text]} />;
    case "notice":
      return <p class="callout warn">{printable(event.text)}</p>;
    case "model.failed":
      return <p class="callout warn">{printable(event.message)}</p>;
    case "shadowed":
      return (
        <Fold class="aside" summary={`This shadow run would have made ${count(event.count, "call")}`}>
          {() => event.calls.map(({ tool, title, command }) => <Code text={`${tool} ${command ?? title}`} />)}
        </Fold>
      );
    case "repo.job":
      return (
        <p class="note">
          <a href={linkTo("jobs", event.id)}>{oneLine(event.url)}</a>: {event.status}
        </p>
      );
    case "job.finished":
      return (
        <p class={`callout ${tones[event.status]}`}>
          <strong>The job {event.status === "cancelled" ? "was cancelled" : event.status}</strong> ·{" "}
          {formatCost(event.cost_usd)}
          {event.error && printable(`\n${event.error.code}: ${event.error.message}`)}
        </p>
      );
    default: {
      const note = describe(event);
      return note === undefined ? null : <p class="note">{oneLine(note)}</p>;
    }
  }
}

function describe(event: JobEvent): string | undefined {
  switch (event.type) {
    case "job.started":
      return `${event.agent} started on ${event.model}, ${event.sandbox ? "sandboxed" : "with no sandbox"}`;
    case "job.waiting":
      return event.for === "event" ? "Waits for an event" : undefined;
    case "rule.added":
      return `Approved for the rest of the job: ${event.command_prefix} …`;
    case "model.call": {
      const tokens = `${thousands(event.input_tokens)} in, ${thousands(event.output_tokens)} out`;
      return `${event.model} · ${tokens} · ${formatCost(event.cost_usd)}${event.estimated ? " (estimated)" : ""}`;
    }
    case "repo.cloned":
      return `Cloned ${event.url} at ${event.commit.slice(0, 12)}`;
    case "repo.delivered":
      return `Pushed ${event.commit.slice(0, 12)} to ${event.branch}`;
    case "changes":
      return `${count(event.count, "file")} changed`;
    case "changes.undone":
      return "The changes were undone";
    default:
      return undefined;
  }
}
