import { setTimeout } from "node:timers/promises";
import { findJob, followJob, isSettled } from "../control/jobs/read-job.ts";
import type { Caller, Operation, Zod } from "../control/operation.ts";
import { byId, nothing } from "../control/operations/shapes.ts";

export interface Channel {
  /** Writes server-sent events, and resolves once the reader has room for more. */
  send(text: string): Promise<void>;
  closed: AbortSignal;
}

export interface Stream<Input = unknown> extends Pick<
  Operation<Input>,
  "summary" | "route" | "role" | "input"
> {
  /** Throws what should be an error's answer, and otherwise returns what fills the stream. */
  open(caller: Caller, input: Input): Promise<(channel: Channel) => Promise<unknown>>;
}

// A burst of changes is told as one.
const PAUSE_MS = 25;

const seq = (z: Zod) => z.coerce.number().int().min(0).optional();

const streamJobEvents: Stream<{ id: string; after?: number; last_event_id?: number }> = {
  summary: "A job's events, each with its `seq` as the id. The stream ends when the job has finished",
  route: "GET /jobs/:id/events",
  role: "viewer",
  input: (z) => byId(z).extend({ after: seq(z), last_event_id: seq(z) }),
  async open({ tenant }, { id, after = 0, last_event_id = after }) {
    await findJob(tenant, id);
    return (channel) =>
      followJob(
        tenant,
        id,
        last_event_id,
        (events) =>
          channel.send(
            events.map((event) => `id: ${event.seq}\ndata: ${JSON.stringify(event)}\n\n`).join(""),
          ),
        async (job) => channel.closed.aborted || (await isSettled(tenant, job)),
      );
  },
};

const streamChanges: Stream<object> = {
  summary:
    'Says `{"changed": "jobs"}` or `{"changed": "approvals"}`: both at first, then each when its list changes',
  route: "GET /changes",
  role: "viewer",
  input: nothing,
  open:
    async ({ tenant }) =>
    async (channel) => {
      const activity = tenant.store.activity(tenant.name);
      let wake = () => {};
      const stopWatching = activity.watch(() => wake());
      channel.closed.addEventListener("abort", () => wake());
      const told = new Map<string, string>();
      try {
        while (!channel.closed.aborted) {
          const woken = new Promise<void>((resolve) => (wake = resolve));
          for (const [changed, mark] of Object.entries(await activity.marks())) {
            if (told.get(changed) !== mark) await channel.send(`data: ${JSON.stringify({ changed })}\n\n`);
            told.set(changed, mark);
          }
          await Promise.all([woken, setTimeout(PAUSE_MS)]);
        }
      } finally {
        stopWatching();
      }
    },
};

export const streams: Record<string, Stream> = { streamJobEvents, streamChanges };
