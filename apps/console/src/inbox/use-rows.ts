import type { Approval } from "@oz0/job-store";
import { useLayoutEffect, useState } from "preact/hooks";

export interface Row {
  approval: Approval;
  open: boolean;
}

/** The inbox's rows. None moves unless the person clears the closed ones: those keep their place, and new ones go last. */
export function useRows(pending: Approval[] | undefined) {
  const [rows, setRows] = useState<Row[]>();
  useLayoutEffect(() => {
    if (!pending) return;
    setRows((shown = []) => {
      const fresh = new Map(pending.map((approval) => [approval.id, approval]));
      const kept = shown.map(({ approval }) => ({ approval, open: fresh.delete(approval.id) }));
      return [...kept, ...[...fresh.values()].map((approval) => ({ approval, open: true }))];
    });
  }, [pending]);
  return { rows, clearClosed: () => setRows(rows?.filter((row) => row.open)) };
}

/** The nearest open request in a direction, going round the end. */
export function findNeighbour(rows: Row[], id: string | undefined, direction: 1 | -1): string | undefined {
  const ordered = direction === 1 ? rows : rows.toReversed();
  const place = ordered.findIndex((row) => row.approval.id === id);
  const others = [...ordered.slice(place + 1), ...ordered.slice(0, Math.max(place, 0))];
  return others.find((row) => row.open)?.approval.id;
}
