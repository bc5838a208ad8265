import { count, oneLine } from "@oz0/printable";
import { useMemo } from "preact/hooks";
import { useSession } from "../api/session.ts";
import type { JobDetail, JobDiff } from "../api/types.ts";
import { useResource } from "../api/use-resource.ts";
import { Diff } from "../ui/diff.tsx";
import { Fold } from "../ui/fold.tsx";
import { Pending } from "../ui/problem.tsx";
import { Verbatim } from "../ui/verbatim.tsx";
import { type FilePatch, splitPatch } from "./split-patch.ts";

const MAX_FILES = 1000;
// Past these, a file stays folded until it is wanted.
const OPEN_FILES = 20;
const OPEN_LENGTH = 50_000;

export function JobChanges({ job }: { job: JobDetail }) {
  const { data, error } = useResource<JobDiff>(useSession().client, `/jobs/${job.id}/diff`, job.updated_at);
  const files = useMemo(() => splitPatch(data?.patch ?? ""), [data?.patch]);
  if (!data) return <Pending error={error} />;
  return (
    <section class="changes" aria-label="Changes">
      <div class="stack">
        {data.partial && (
          <p class="callout">The job is at work. What it has changed since it last stopped is missing.</p>
        )}
        <p class="muted">{count(files.length, "file")} changed</p>
        {files.slice(0, MAX_FILES).map((file, index) => (
          <File
            key={file.name}
            {...file}
            startsOpen={index < OPEN_FILES && file.hunks.length < OPEN_LENGTH}
          />
        ))}
        {files.length > MAX_FILES && (
          <p class="callout">
            For the other {count(files.length - MAX_FILES, "file")}, run <code>oz0 job diff {job.id}</code>.
          </p>
        )}
        {data.uncovered.length > 0 && (
          <Fold
            class="aside"
            summary={`${count(data.uncovered.length, "ignored path")}, which no diff or undo covers`}
          >
            {() =>
              data.uncovered.map(({ status, path }) => <p class="mono">{oneLine(`${status} ${path}`)}</p>)
            }
          </Fold>
        )}
      </div>
    </section>
  );
}

function File({
  name,
  notes,
  hunks,
  insertions,
  deletions,
  startsOpen,
}: FilePatch & { startsOpen: boolean }) {
  const summary = (
    <>
      <span class="mono grow">
        <Verbatim text={name} />
      </span>
      <small class="good">+{insertions}</small>
      <small class="bad">−{deletions}</small>
    </>
  );
  return (
    <Fold class="card fold" summary={summary} startsOpen={startsOpen}>
      {() => <Diff text={[...notes, hunks].join("\n")} />}
    </Fold>
  );
}
