import type { Approval } from "@oz0/job-store";
import { oneLine } from "@oz0/printable";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSession } from "../api/session.ts";
import type { JobDetail } from "../api/types.ts";
import { useResource } from "../api/use-resource.ts";
import { linkTo } from "../shell/route.ts";
import { Pending } from "../ui/problem.tsx";
import { AnswerControls } from "./answer-controls.tsx";
import { describeAnswer } from "./describe-answer.ts";
import { RequestBody } from "./request-body.tsx";
import { summarise } from "./summarise.ts";

export function RequestPane({ id, next }: { id: string; next?: string }) {
  const { client, me, changes } = useSession();
  const stored = useResource<Approval>(client, `/approvals/${id}`, changes.approvals);
  const [answered, setAnswered] = useState<Approval>();
  const approval = answered ?? stored.data;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [approval?.id, answered]);
  // When someone else closes it, the controls stay, switched off. Otherwise the rest of a reason that is being typed
  // would be taken for shortcuts.
  const seenOpen = useRef(false);
  seenOpen.current ||= approval?.status === "pending";

  if (!approval) return <Pending error={stored.error} />;
  return (
    <article class="request" aria-label="Request">
      <div class="stack">
        <a class="narrow-only" href={linkTo("inbox")}>
          ← Inbox
        </a>
        <header>
          <h1 ref={heading} tabIndex={-1}>
            {summarise(approval.request).heading}
          </h1>
          <Asker job={approval.job} colleague={approval.request.colleague} />
        </header>
        <RequestBody request={approval.request} />
        {me.role !== "viewer" && seenOpen.current && !answered && (
          <AnswerControls approval={approval} onAnswered={setAnswered} />
        )}
        {me.role === "viewer" && approval.status === "pending" && (
          <p class="callout">Your token may only look. An approver or an admin can answer this.</p>
        )}
        {approval.status !== "pending" && <Closing approval={approval} next={next} />}
      </div>
    </article>
  );
}

/** Its lines keep their height while they load, so that no button moves. */
function Asker({ job, colleague }: { job: string; colleague?: string }) {
  const { data } = useResource<JobDetail>(useSession().client, `/jobs/${job}`);
  return (
    <>
      <p class="clip muted">
        {colleague !== undefined && `${oneLine(colleague)}, a colleague of `}
        {data && `${oneLine(data.agent)} · `}
        <a href={linkTo("jobs", job)}>{data ? oneLine(data.title) : job}</a>
      </p>
      <p class="clip muted" title={data && oneLine(data.workdir)}>
        {data?.sandbox === false && <strong class="bad">No sandbox · </strong>}
        {data && <span class="mono">{oneLine(data.workdir)}</span>}
      </p>
    </>
  );
}

function Closing({ approval: { answer }, next }: { approval: Approval; next?: string }) {
  return (
    <>
      <p class={`callout ${answer ? (answer.allowed ? "good" : "bad") : ""}`} role="status">
        {describeAnswer(answer)}
      </p>
      {next !== undefined && (
        <div class="row">
          <a class="button" href={linkTo("inbox", next)}>
            Next request <kbd aria-hidden>j</kbd>
          </a>
        </div>
      )}
    </>
  );
}
