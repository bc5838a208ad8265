import { type Queries, statement } from "./database.ts";
import type { EventBody } from "./events.ts";
import { newId } from "./ids.ts";

export const WEBHOOK = "webhook";

export interface Delivery {
  id: string;
  tenant: string;
  body: string;
  /** How many have begun, the one in hand included. */
  attempts: number;
}

const insertIfWanted = statement<{ id: string; tenant: string; body: string }>()((queries, value) =>
  queries
    .insertInto("deliveries")
    .columns(["id", "tenant", "body", "attempts", "due_at"])
    .expression((query) =>
      query
        .selectFrom("settings")
        .select([
          value("id").as("id"),
          "tenant",
          value("body").as("body"),
          query.lit(0).as("attempts"),
          query.lit(0).as("due_at"),
        ])
        .where("tenant", "=", value("tenant"))
        .where("kind", "=", WEBHOOK),
    ),
);

const selectDue = statement<{ now: number; limit: number }>()((queries, value) =>
  queries
    .selectFrom("deliveries")
    .select(["id", "tenant", "body", "attempts"])
    .where("due_at", "<=", value("now"))
    .orderBy("due_at")
    .limit(value("limit")),
);

/**
 * Queues a message for the tenant's webhook, if it has one, in the transaction of the event itself. It holds only ids,
 * codes and sums: any text of a person, an agent or a tool could hold a secret.
 */
export function queueDelivery(
  transaction: Queries,
  { tenant, job, time }: { tenant: string; job: string; time: number },
  event: Extract<EventBody, { type: "job.finished" | "approval.requested" }>,
): Promise<unknown> {
  const facts =
    event.type === "job.finished"
      ? { status: event.status, error_code: event.error?.code ?? null, cost_usd: event.cost_usd }
      : { approval: event.approval, kind: event.kind };
  const message = {
    type: event.type,
    timestamp: new Date(time).toISOString(),
    data: { tenant, job, ...facts },
  };
  return insertIfWanted(transaction, { id: newId("msg"), tenant, body: JSON.stringify(message) });
}

/** Every tenant's webhook messages that have not arrived yet. */
export class Outbox {
  readonly #queries: Queries;

  constructor(queries: Queries) {
    this.#queries = queries;
  }

  /** Takes messages that are due, and hides them from other nodes until `retryAt` says. */
  async claim(limit: number, retryAt: (attempts: number) => number): Promise<Delivery[]> {
    const due = (await selectDue(this.#queries, { now: Date.now(), limit })).rows;
    const claimed: Delivery[] = [];
    for (const row of due) {
      const attempts = row.attempts + 1;
      const { numUpdatedRows } = await this.#queries
        .updateTable("deliveries")
        .set({ attempts, due_at: retryAt(attempts) })
        .where((where) => where.and({ id: row.id, attempts: row.attempts }))
        .executeTakeFirst();
      if (numUpdatedRows > 0) claimed.push({ ...row, attempts });
    }
    return claimed;
  }

  async retry(id: string, time: number): Promise<void> {
    await this.#queries.updateTable("deliveries").set({ due_at: time }).where("id", "=", id).execute();
  }

  async remove(id: string): Promise<void> {
    await this.#queries.deleteFrom("deliveries").where("id", "=", id).execute();
  }

  async count(tenant: string): Promise<number> {
    const { waiting } = await this.#queries
      .selectFrom("deliveries")
      .select(({ fn }) => fn.countAll().as("waiting"))
      .where("tenant", "=", tenant)
      .executeTakeFirstOrThrow();
    return Number(waiting);
  }
}
