import type { ColumnDefinitionBuilder } from "kysely";
import type { Queries } from "../database.ts";

const required = (column: ColumnDefinitionBuilder) => column.notNull();

export async function createJobTables({ schema }: Queries): Promise<void> {
  const tenantTable = (name: string) => schema.createTable(name).addColumn("tenant", "text", required);

  await tenantTable("jobs")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("root", "text", required)
    .addColumn("agent", "text", required)
    .addColumn("title", "text", required)
    .addColumn("status", "text", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("updated_at", "bigint", required)
    .addColumn("holder", "text")
    .addColumn("epoch", "integer", required)
    .addColumn("progress", "text", required)
    .addColumn("outcome", "text")
    .addColumn("spec", "text", required)
    .execute();
  await schema.createIndex("jobs_by_age").on("jobs").columns(["tenant", "created_at", "id"]).execute();
  await schema
    .createIndex("jobs_by_status")
    .on("jobs")
    .columns(["tenant", "status", "created_at", "id"])
    .execute();

  await schema.createIndex("jobs_by_holder").on("jobs").column("holder").execute();

  await tenantTable("events")
    .addColumn("job", "text", required)
    .addColumn("seq", "bigint", required)
    .addColumn("time", "bigint", required)
    .addColumn("type", "text", required)
    .addColumn("data", "text", required)
    .addPrimaryKeyConstraint("events_key", ["job", "seq"])
    .execute();

  await tenantTable("signals")
    .addColumn("id", "integer", (column) => column.primaryKey())
    .addColumn("job", "text", required)
    .addColumn("data", "text", required)
    .addColumn("created_at", "bigint", required)
    .execute();
  await schema.createIndex("signals_by_job").on("signals").column("job").execute();

  await tenantTable("approvals")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("job", "text", required)
    .addColumn("status", "text", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("answer", "text")
    .addColumn("request", "text", required)
    .execute();
  await schema
    .createIndex("approvals_by_status")
    .on("approvals")
    .columns(["tenant", "status", "created_at", "id"])
    .execute();
  await schema.createIndex("approvals_by_job").on("approvals").columns(["job", "status"]).execute();

  await tenantTable("settings")
    .addColumn("kind", "text", required)
    .addColumn("name", "text", required)
    .addColumn("value", "text", required)
    .addPrimaryKeyConstraint("settings_key", ["tenant", "kind", "name"])
    .execute();
}
