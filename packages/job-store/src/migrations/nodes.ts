import type { Queries } from "../database.ts";

export async function createNodeTables({ schema }: Queries): Promise<void> {
  await schema.alterTable("jobs").addColumn("wake_at", "bigint").execute();
  await schema.alterTable("jobs").addColumn("awaited_event", "text").execute();
  await schema.createIndex("jobs_by_wake").on("jobs").column("wake_at").execute();
  await schema.createIndex("jobs_by_event").on("jobs").columns(["tenant", "awaited_event"]).execute();

  await schema
    .createTable("nodes")
    .addColumn("holder", "text", (column) => column.primaryKey())
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("started_at", "bigint", (column) => column.notNull())
    .execute();
}
