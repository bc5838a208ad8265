import type { ColumnDefinitionBuilder } from "kysely";
import type { Queries } from "../database.ts";

const required = (column: ColumnDefinitionBuilder) => column.notNull();

export async function createFleetTables({ schema }: Queries): Promise<void> {
  await schema.alterTable("jobs").addColumn("home", "text").execute();
  await schema.alterTable("jobs").addColumn("placed", "text").execute();
  await schema.alterTable("jobs").addColumn("relayed_wake", "bigint").execute();
  await schema.alterTable("jobs").addColumn("relay_at", "bigint").execute();
  await schema.createIndex("jobs_by_home").on("jobs").columns(["home", "status"]).execute();
  await schema.alterTable("nodes").addColumn("member", "text").execute();

  await schema
    .createTable("members")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("name", "text", required)
    .addColumn("state", "text", required)
    .addColumn("traits", "text", required)
    .execute();

  await schema
    .createTable("snapshots")
    .addColumn("tenant", "text", required)
    .addColumn("hash", "text", required)
    .addColumn("part", "integer", required)
    .addColumn("data", "text", required)
    .addPrimaryKeyConstraint("snapshots_key", ["tenant", "hash", "part"])
    .execute();
}
