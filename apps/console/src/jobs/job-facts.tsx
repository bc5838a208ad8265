import { count, oneLine, thousands } from "@oz0/printable";
import { useSession } from "../api/session.ts";
import type { JobDetail } from "../api/types.ts";
import { useResource } from "../api/use-resource.ts";
import type { EventOf } from "../trace/to-entries.ts";
import type { TraceState } from "../trace/use-trace.ts";
import { describeCost } from "../ui/cost.ts";
import { Time } from "../ui/time.tsx";

export function JobFacts({ job, trace }: { job: JobDetail; trace: TraceState }) {
  const context = trace.events.findLast((event) => event.type === "context");
  return (
    <aside class="stack" aria-label="Details">
      <section aria-label="Cost">
        <h2>Cost</h2>
        <p class="figure">{describeCost(job)}</p>
        <p class="muted">
          {count(job.calls, "model call")}
          {job.estimated_calls > 0 && `, ${thousands(job.estimated_calls)} estimated`}
          {job.unpriced_calls > 0 && `, ${thousands(job.unpriced_calls)} with no price`}
          <br />
          {thousands(job.input_tokens)} tokens in, {thousands(job.output_tokens)} out
        </p>
      </section>
      {trace.events.length > 0 && <Plan job={job.id} trace={trace} />}
      <section>
        <h2>Job</h2>
        <dl class="facts">
          <dt>Agent</dt>
          <dd>{oneLine(job.agent)}</dd>
          <dt>Model</dt>
          <dd>{oneLine(job.model)}</dd>
          {context && <dt>Context</dt>}
          {context && <dd>{`${thousands(context.used)} of ${count(context.size, "token")}`}</dd>}
          <dt>Folder</dt>
          <dd class="mono">{oneLine(job.workdir)}</dd>
          <dt>Sandbox</dt>
          <dd>{job.sandbox ? "yes" : <span class="badge warn">none</span>}</dd>
          <dt>Created</dt>
          <dd>
            <Time at={job.created_at} />
          </dd>
          <dt>Id</dt>
          <dd class="mono">{job.id}</dd>
        </dl>
      </section>
    </aside>
  );
}

/** The latest plan, which may lie before the events that are shown. */
function Plan({ job, trace: { events, skippedTo } }: { job: string; trace: TraceState }) {
  const version = `${skippedTo} ${events.findLast((event) => event.type === "plan")?.seq}`;
  const { data } = useResource<Pick<EventOf<"plan">, "entries">>(
    useSession().client,
    `/jobs/${job}/plan`,
    version,
  );
  const entries = data?.entries ?? [];
  if (entries.length === 0) return null;
  return (
    <section aria-label="Plan">
      <h2>Plan</h2>
      <ol class="plan">
        {entries.map(({ content, status }) => (
          <li data-status={status}>
            {oneLine(content)} <span class="unseen">({oneLine(status).replace("_", " ")})</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
