import { useEffect, useState } from "preact/hooks";
import type { Client } from "./client.ts";
import { keepOpen } from "./keep-open.ts";

const counts = ["jobs", "approvals", "polls"] as const;
type Count = (typeof counts)[number];

/** Counts that rise when a list may have changed, and one that rises with time. */
export type Changes = Record<Count, number> & { online: boolean };

// Spend and kill switches have no stream, and neither has a hidden tab.
const POLL_MS = 10_000;

export function useChanges(client: Client): Changes {
  const [changes, setChanges] = useState<Changes>({ jobs: 0, approvals: 0, polls: 0, online: true });
  useEffect(() => {
    const note = (count: Count) => setChanges((now) => ({ ...now, [count]: now[count] + 1 }));
    const setOnline = (online: boolean) => setChanges((now) => ({ ...now, online }));
    const poll = setInterval(() => counts.forEach(note), POLL_MS);
    const close = keepOpen(
      (signal) =>
        client.stream<{ changed: Count }>("/changes", signal, (batch) => {
          setOnline(true);
          for (const { changed } of batch) note(changed);
        }),
      () => setOnline(false),
    );
    return () => {
      clearInterval(poll);
      close();
    };
  }, [client]);
  return changes;
}
