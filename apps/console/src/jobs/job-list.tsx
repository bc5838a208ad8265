import type { JobStatus, JobSummary } from "@oz0/job-store";
import { oneLine } from "@oz0/printable";
import { useState } from "preact/hooks";
import { useSession } from "../api/session.ts";
import type { JobPage } from "../api/types.ts";
import { useResource } from "../api/use-resource.ts";
import { linkTo } from "../shell/route.ts";
import { Choice } from "../ui/choice.tsx";
import { Pending } from "../ui/problem.tsx";
import { Status, tones } from "../ui/status.tsx";
import { Ago } from "../ui/time.tsx";

const PER_PAGE = 25;
const filters = ["all", ...(Object.keys(tones) as JobStatus[])] as const;

interface Place {
  status: (typeof filters)[number];
  /** One for each page after the first, up to the one that is shown. */
  cursors: string[];
}

export function JobList() {
  const { client, changes } = useSession();
  // Kept in the history's entry, so that Back from a job leads to the same page.
  const [{ status, cursors }, setPlace] = useState<Place>(history.state ?? { status: "all", cursors: [] });
  const go = (place: Place) => {
    history.replaceState(place, "");
    setPlace(place);
  };

  const query = new URLSearchParams({ limit: String(PER_PAGE) });
  if (status !== "all") query.set("status", status);
  if (cursors.length > 0) query.set("cursor", cursors.at(-1)!);
  const { data, error } = useResource<JobPage>(client, `/jobs?${query}`, changes.jobs);
  const older = data?.next;

  return (
    <main class="page">
      <div class="stack">
        <header class="row spread">
          <h1>Jobs</h1>
          <Choice
            label="Status"
            options={filters}
            value={status}
            onChange={(status) => go({ status, cursors: [] })}
          />
        </header>
        {data ? <Rows jobs={data.jobs} filtered={status !== "all"} /> : <Pending error={error} />}
        {(older || cursors.length > 0) && (
          <nav class="row end" aria-label="Paging">
            <span class="muted">Page {cursors.length + 1}</span>
            <button
              disabled={cursors.length === 0}
              onClick={() => go({ status, cursors: cursors.slice(0, -1) })}
            >
              Newer
            </button>
            <button disabled={!older} onClick={() => go({ status, cursors: [...cursors, older!] })}>
              Older
            </button>
          </nav>
        )}
      </div>
    </main>
  );
}

function Rows({ jobs, filtered }: { jobs: JobSummary[]; filtered: boolean }) {
  if (jobs.length === 0) {
    return (
      <div class="empty">
        <h2>{filtered ? "No job has this status" : "No jobs yet"}</h2>
        <p>
          Start one with <code>oz0 run AGENT "PROMPT" --detach</code>.
        </p>
      </div>
    );
  }
  return (
    <ul class="card jobs" aria-label="Jobs">
      {jobs.map(({ id, status, title, agent, created_at }) => (
        <li key={id}>
          <a href={linkTo("jobs", id)}>
            <Status status={status} />
            <span class="clip title">{oneLine(title)}</span>
            <span class="clip muted">{oneLine(agent)}</span>
            <span class="muted when">
              <Ago at={created_at} />
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
