import { sql, type SelectQueryBuilder } from "kysely";

export interface PageRange {
  limit: number;
  /** The `created_at` and `id` of the last row of the page before. */
  past?: { time: number; id: string };
}

/** Orders by age and takes one page. It needs an index that ends in `created_at` and `id`. */
export function takePage<Tables, Table extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, Table, Row>,
  { limit, past }: PageRange,
  order: "asc" | "desc",
): SelectQueryBuilder<Tables, Table, Row> {
  const beyond = sql.raw(order === "asc" ? ">" : "<");
  return (past ? query.where(sql<boolean>`(created_at, id) ${beyond} (${past.time}, ${past.id})`) : query)
    .orderBy(sql`created_at`, order)
    .orderBy(sql`id`, order)
    .limit(limit);
}
