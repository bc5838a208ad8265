import type { ApprovalRequest } from "@oz0/job-store";
import { oneLine, printable } from "@oz0/printable";
import { Diff } from "../ui/diff.tsx";
import { Fold } from "../ui/fold.tsx";
import { Time } from "../ui/time.tsx";
import { Code, Verbatim } from "../ui/verbatim.tsx";

/** All that is asked, with nothing cut and nothing to scroll sideways for. */
export function RequestBody({ request }: { request: ApprovalRequest }) {
  if (request.kind === "call") return <CallBody call={request} />;
  return (
    <>
      <p class="prose">{printable(request.reason)}</p>
      {request.kind === "host" && <Code text={request.host} />}
      {request.kind === "question" && <p class="prose question">{printable(request.title)}</p>}
      {request.kind === "budget" && request.until !== undefined && (
        <p class="muted">
          Left alone, the job goes on when the next period starts: <Time at={request.until} />.
        </p>
      )}
    </>
  );
}

function CallBody({ call }: { call: Extract<ApprovalRequest, { kind: "call" }> }) {
  const { command, diff, cwd, paths = [] } = call;
  const input = JSON.stringify(call.input ?? {}, null, 2);
  const onlyInput = command === undefined && diff === undefined;
  return (
    <>
      {command !== undefined && <Code isCommand text={command} />}
      {diff !== undefined && <Diff text={diff} />}
      {onlyInput && <Code text={input === "{}" ? call.title : `${call.title}\n${input}`} />}
      {onlyInput && input === "{}" && (
        <p class="callout warn">The agent gave no further input for this call.</p>
      )}
      <dl class="facts">
        <dt>Tool</dt>
        <dd class="mono">{oneLine(call.tool)}</dd>
        {cwd !== undefined && <Places label="Folder" paths={[cwd]} />}
        {paths.length > 0 && <Places label={paths.length === 1 ? "Path" : "Paths"} paths={paths} />}
        <dt>Why you</dt>
        <dd>{oneLine(call.reason)}</dd>
      </dl>
      {!onlyInput && input !== "{}" && (
        <Fold class="aside" summary="The input as the agent sent it">
          {() => <Code text={input} />}
        </Fold>
      )}
    </>
  );
}

function Places({ label, paths }: { label: string; paths: string[] }) {
  return (
    <>
      <dt>{label}</dt>
      {paths.map((path) => (
        <dd class="mono prose">
          <Verbatim text={path} />
        </dd>
      ))}
    </>
  );
}
