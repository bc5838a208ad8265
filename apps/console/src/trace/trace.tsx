import { thousands } from "@oz0/printable";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useAction } from "../api/use-action.ts";
import { Problem } from "../ui/problem.tsx";
import { toEntries } from "./to-entries.ts";
import { TraceEntry } from "./trace-entry.tsx";
import type { TraceState } from "./use-trace.ts";

const NEAR_END_PX = 40;

/** Stays at the end of the log until the person scrolls up. */
export function Trace({ events, earlier, loadEarlier, following }: TraceState) {
  const entries = useMemo(() => toEntries(events), [events]);
  const { busy, error, run } = useAction();
  const [away, setAway] = useState(false);
  const scroller = useRef<HTMLElement>(null);
  const before = useRef({ earlier, fromEnd: 0, top: 0 });

  function follow(wanted: boolean): void {
    following.current = wanted;
    setAway(!wanted);
  }

  function onScroll(): void {
    const { scrollTop, scrollHeight, clientHeight } = scroller.current!;
    const atEnd = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
    if (atEnd || scrollTop < before.current.top) follow(atEnd);
    Object.assign(before.current, { fromEnd: scrollHeight - scrollTop, top: scrollTop });
  }

  useLayoutEffect(() => follow(true), []);
  useLayoutEffect(() => {
    const box = scroller.current!;
    if (following.current) box.scrollTop = box.scrollHeight;
    else if (earlier < before.current.earlier) box.scrollTop = box.scrollHeight - before.current.fromEnd;
    before.current = { earlier, fromEnd: box.scrollHeight - box.scrollTop, top: box.scrollTop };
  }, [entries, away]);

  return (
    <section class="trace" aria-label="Trace" tabIndex={0} ref={scroller} onScroll={onScroll}>
      {earlier > 0 && (
        <div class="more">
          <button aria-disabled={busy} onClick={() => run(loadEarlier)}>
            Show earlier events ({thousands(earlier)} more)
          </button>
          <Problem text={error} />
        </div>
      )}
      <ol>
        {entries.map((entry) => (
          <TraceEntry key={entry.first} entry={entry} />
        ))}
      </ol>
      <div class="latest">{away && <button onClick={() => follow(true)}>↓ Latest</button>}</div>
    </section>
  );
}
