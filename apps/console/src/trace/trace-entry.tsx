import { oneLine } from "@oz0/printable";
import { memo } from "preact/compat";
import { describeAnswer } from "../inbox/describe-answer.ts";
import { RequestBody } from "../inbox/request-body.tsx";
import { summarise } from "../inbox/summarise.ts";
import { linkTo } from "../shell/route.ts";
import { Fold } from "../ui/fold.tsx";
import { EventLine } from "./event-line.tsx";
import { Message } from "./message.tsx";
import type { Entry, RequestEntry } from "./to-entries.ts";
import { ToolCall } from "./tool-call.tsx";

export const TraceEntry = memo(
  ({ entry }: { entry: Entry }) => (
    <li class={entry.colleague === undefined ? undefined : "colleague"}>
      {entry.colleague !== undefined && <small class="muted">{oneLine(entry.colleague)}</small>}
      <EntryBody entry={entry} />
    </li>
  ),
  (before, now) => before.entry.last === now.entry.last,
);

function EntryBody({ entry }: { entry: Entry }) {
  switch (entry.kind) {
    case "call":
      return <ToolCall {...entry} />;
    case "request":
      return <Request {...entry} />;
    case "event":
      return <EventLine event={entry.event} />;
    default:
      return <Message class={entry.kind} chunks={entry.chunks} />;
  }
}

function Request({ request, answer }: RequestEntry) {
  const { label, subject } = summarise(request);
  if (answer !== undefined) {
    return (
      <Fold class="aside" summary={`${label}: ${describeAnswer(answer)}`}>
        {() => (
          <div class="stack">
            <RequestBody request={request} />
          </div>
        )}
      </Fold>
    );
  }
  return (
    <a class="callout warn row joined" href={linkTo("inbox", request.approval)}>
      <strong>Waits for a person</strong>
      <span class="clip mono grow">{oneLine(subject, 200)}</span>→
    </a>
  );
}
