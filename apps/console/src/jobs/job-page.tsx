import { oneLine } from "@oz0/printable";
import { useState } from "preact/hooks";
import { useSession } from "../api/session.ts";
import type { JobDetail } from "../api/types.ts";
import { useResource } from "../api/use-resource.ts";
import { linkTo } from "../shell/route.ts";
import { Trace } from "../trace/trace.tsx";
import { useTrace } from "../trace/use-trace.ts";
import { Choice } from "../ui/choice.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Pending } from "../ui/problem.tsx";
import { isFinished, Status } from "../ui/status.tsx";
import { JobChanges } from "./job-changes.tsx";
import { JobFacts } from "./job-facts.tsx";
import { SendPrompt } from "./send-prompt.tsx";

const views = ["Trace", "Changes", "Details"] as const;

export function JobPage({ id }: { id: string }) {
  const { client, changes } = useSession();
  const { data, error, reload } = useResource<JobDetail>(client, `/jobs/${id}`, changes.jobs);
  return data ? <Job job={data} reload={reload} /> : <Pending error={error} />;
}

function Job({ job, reload }: { job: JobDetail; reload: () => void }) {
  const { client, me } = useSession();
  const [view, setView] = useState<(typeof views)[number]>("Trace");
  const trace = useTrace(job, reload);
  const isAdmin = me.role === "admin";
  return (
    <main class="job" data-view={view}>
      <header>
        <div class="row joined">
          <h1 class="clip">{oneLine(job.title)}</h1>
          <Status status={job.status} />
        </div>
        <div class="row">
          <Choice label="View" options={views} value={view} onChange={setView} />
          {job.approvals.length > 0 && (
            <a class="button primary" href={linkTo("inbox", job.approvals[0])}>
              Open request
            </a>
          )}
          {isAdmin && !isFinished(job.status) && (
            <Confirm
              label="Cancel job"
              question="Cancel this job?"
              verb="Yes, cancel it"
              onConfirm={() => client.send("POST", `/jobs/${job.id}/cancel`).then(reload)}
            >
              <p>The agent stops, and what it has changed stays. Another prompt opens the job again.</p>
            </Confirm>
          )}
        </div>
      </header>
      <div class="work">
        {view === "Changes" ? <JobChanges job={job} /> : <Trace {...trace} />}
        {isAdmin && <SendPrompt job={job} onSent={reload} />}
      </div>
      <JobFacts job={job} trace={trace} />
    </main>
  );
}
