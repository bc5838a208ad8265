import { useEffect } from "preact/hooks";
import type { ApprovalPage } from "../api/types.ts";
import type { Resource } from "../api/use-resource.ts";
import { linkTo, readRoute } from "../shell/route.ts";
import { Pending } from "../ui/problem.tsx";
import { InboxRow } from "./inbox-row.tsx";
import { RequestPane } from "./request-pane.tsx";
import { useKeys } from "./use-keys.ts";
import { findNeighbour, useRows } from "./use-rows.ts";

interface Props {
  open: Resource<ApprovalPage>;
  selected?: string;
  onShowMore?: () => void;
}

/** The address names the request that is shown, so only the person ever moves from one to another. */
export function Inbox({ open, selected, onShowMore }: Props) {
  const { rows, clearClosed } = useRows(open.data?.approvals);
  const next = findNeighbour(rows ?? [], selected, 1);
  const previous = findNeighbour(rows ?? [], selected, -1);
  const show = (id?: string) => id && location.replace(linkTo("inbox", id));
  useKeys({ j: () => show(next), k: () => show(previous) });
  useEffect(() => {
    // The person may have gone elsewhere since this was rendered.
    const { page, id } = readRoute();
    if (page === "inbox" && id === undefined && matchMedia("(width > 760px)").matches) show(next);
  }, [selected, next]);

  if (!rows) return <Pending error={open.error} />;
  if (rows.length === 0 && selected === undefined) {
    return (
      <main class="empty">
        <h1>Nothing needs you</h1>
        <p>
          A command, a change, a question or a spent budget shows here as soon as a job waits for a person.
        </p>
      </main>
    );
  }
  return (
    <main class={selected === undefined ? "inbox" : "inbox reading"}>
      <section class="requests" aria-label="Requests">
        <header>
          <h1>Inbox</h1>
          {rows.some((row) => !row.open) && (
            <button class="quiet" onClick={clearClosed}>
              Clear closed
            </button>
          )}
        </header>
        <ul>
          {rows.map((row) => (
            <InboxRow key={row.approval.id} {...row} selected={row.approval.id === selected} />
          ))}
          {onShowMore && (
            <li class="more">
              <button onClick={onShowMore}>Show more</button>
            </li>
          )}
        </ul>
        <footer class="muted keys">
          <kbd>j</kbd> next <kbd>k</kbd> previous
        </footer>
      </section>
      {selected !== undefined && <RequestPane key={selected} id={selected} next={next} />}
    </main>
  );
}
