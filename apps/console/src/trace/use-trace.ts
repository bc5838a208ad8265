import type { JobEvent } from "@oz0/job-store";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { keepOpen } from "../api/keep-open.ts";
import { useSession } from "../api/session.ts";
import type { JobDetail } from "../api/types.ts";
import { isFinished } from "../ui/status.tsx";

const PAGE = 200;
// A job that runs for days must not fill the tab's memory. A person who has scrolled up gets more room.
const KEPT_FOLLOWING = 3 * PAGE;
const KEPT_READING = 25 * PAGE;

export type TraceState = ReturnType<typeof useTrace>;

/** The end of a job's log, kept up to date. `onCharge` is called when the job's cost has changed. */
export function useTrace(job: JobDetail, onCharge: () => void) {
  const { client } = useSession();
  const [events, setEvents] = useState<JobEvent[]>([]);
  const reached = useRef(0);
  const skippedTo = useRef(0);
  const following = useRef(true);
  const stored = useRef(0);
  stored.current = job.events;

  const live = !isFinished(job.status) || job.events > reached.current;
  useLayoutEffect(() => {
    if (!live) return undefined;
    return keepOpen((signal) => {
      // What would be dropped at once is not fetched.
      if (following.current && reached.current < stored.current - PAGE)
        skippedTo.current = reached.current = stored.current - PAGE;
      return client.stream<JobEvent>(`/jobs/${job.id}/events?after=${reached.current}`, signal, (batch) => {
        reached.current = batch.at(-1)!.seq;
        setEvents((shown) => append(shown, batch, following.current ? KEPT_FOLLOWING : KEPT_READING));
        if (batch.some(isCharge)) onCharge();
      });
    });
  }, [client, job.id, live]);

  const earlier = (events[0]?.seq ?? 1) - 1;
  async function loadEarlier(): Promise<void> {
    const limit = Math.min(PAGE, earlier);
    const page = await client.get<{ events: JobEvent[] }>(
      `/jobs/${job.id}/trace?after=${earlier - limit}&limit=${limit}`,
    );
    setEvents((shown) => (shown[0]?.seq === earlier + 1 ? [...page.events, ...shown] : shown));
  }
  return { events, earlier, loadEarlier, following, skippedTo: skippedTo.current };
}

function append(shown: JobEvent[], batch: JobEvent[], most: number): JobEvent[] {
  const all = shown.at(-1)?.seq === batch[0]!.seq - 1 ? [...shown, ...batch] : batch;
  return all.length > most ? all.slice(PAGE - most) : all;
}

function isCharge(event: JobEvent): boolean {
  return event.type === "model.call" || (event.type === "colleague" && isCharge(event.event));
}
