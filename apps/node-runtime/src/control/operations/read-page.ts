import type { PageRange } from "@oz0/job-store";
import { UsageError } from "../../usage-error.ts";

const DEFAULT_LIMIT = 50;

/** Reads a page by the place of the last row before it, so that its cost does not depend on its depth. */
export async function readPage<Row extends { id: string; created_at: string }>(
  { limit = DEFAULT_LIMIT, cursor }: { limit?: number; cursor?: string },
  read: (range: PageRange) => Promise<Row[]>,
): Promise<{ rows: Row[]; next: string | null }> {
  const rows = await read({ limit: limit + 1, past: cursor === undefined ? undefined : parseCursor(cursor) });
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { rows: rows.slice(0, limit), next: last ? `${Date.parse(last.created_at)}.${last.id}` : null };
}

function parseCursor(cursor: string): PageRange["past"] {
  const [, time, id] = /^(\d{1,15})\.(\w+)$/.exec(cursor) ?? [];
  if (id === undefined) throw new UsageError("That is not a cursor. Pass the `next` of the page before.");
  return { time: Number(time), id };
}
