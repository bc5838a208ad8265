import type { ApprovalAnswer, JobEvent } from "@oz0/job-store";

export type EventOf<Type> = Extract<JobEvent, { type: Type }>;

export interface CallEntry {
  kind: "call";
  tool: string;
  title: string;
  announced?: EventOf<"tool.call">;
  decisions: EventOf<"decision">[];
  status?: EventOf<"tool.result">["status"];
  output?: string;
}

export interface RequestEntry {
  kind: "request";
  request: EventOf<"approval.requested">;
  /** Null once it is withdrawn. */
  answer?: ApprovalAnswer | null;
}

type Body =
  | CallEntry
  | RequestEntry
  | { kind: "text" | "thought"; chunks: string[] }
  | { kind: "event"; event: JobEvent };

/** `first` and `last` are the `seq` of its first and latest event, so an entry with the same two is unchanged. */
export type Entry = Body & { first: number; last: number; colleague?: string };

/** Gathers the events of one message, call or request into one entry. The events may start anywhere in a log. */
export function toEntries(events: JobEvent[]): Entry[] {
  const entries: Entry[] = [];
  const calls = new Map<string, Entry & CallEntry>();
  const requests = new Map<string, Entry & RequestEntry>();

  for (const outer of events) {
    const { seq } = outer;
    const colleague = outer.type === "colleague" ? outer.agent : undefined;
    const event = outer.type === "colleague" ? outer.event : outer;
    const add = <Added extends Body>(body: Added) => {
      const entry = { ...body, first: seq, last: seq, colleague };
      entries.push(entry);
      return entry;
    };

    switch (event.type) {
      case "text":
      case "thought": {
        const latest = entries.at(-1);
        if (latest?.kind === event.type && latest.colleague === colleague) {
          latest.chunks.push(event.text);
          latest.last = seq;
        } else add({ kind: event.type, chunks: [event.text] });
        break;
      }
      case "tool.call":
      case "tool.progress":
      case "tool.result":
      case "decision": {
        // An agent may use a call's id again, and so may its colleague.
        const id = `${event.job} ${event.call}`;
        const known = event.type === "tool.call" ? undefined : calls.get(id);
        const call =
          known ?? add<CallEntry>({ kind: "call", tool: event.tool, title: event.call, decisions: [] });
        calls.set(id, call);
        call.last = seq;
        noteCall(call, event);
        break;
      }
      case "approval.requested":
        if (!event.automatic) requests.set(event.approval, add({ kind: "request", request: event }));
        break;
      case "approval.answered":
      case "approval.withdrawn": {
        const answer = event.type === "approval.answered" ? event : null;
        Object.assign(requests.get(event.approval) ?? {}, { answer, last: seq });
        break;
      }
      case "job.finished":
        if (colleague === undefined) {
          // The end of a job withdraws its requests, with no event for each.
          for (const request of requests.values())
            if (request.answer === undefined) Object.assign(request, { answer: null, last: seq });
          requests.clear();
        }
        add({ kind: "event", event });
        break;
      case "plan":
      case "context":
      case "job.resumed":
        break;
      default:
        add({ kind: "event", event });
    }
  }
  return entries;
}

function noteCall(call: CallEntry, event: EventOf<`tool.${string}` | "decision">): void {
  if (event.type === "decision") return void call.decisions.push(event);
  call.title = event.title;
  if (event.type === "tool.call") call.announced = event;
  else call.output = event.output ?? call.output;
  if (event.type === "tool.result") call.status = event.status;
}
