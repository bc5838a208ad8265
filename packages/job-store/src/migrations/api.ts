import type { ColumnDefinitionBuilder } from "kysely";
import type { Queries } from "../database.ts";

const required = (column: ColumnDefinitionBuilder) => column.notNull();

export async function createApiTables({ schema }: Queries): Promise<void> {
  const tenantTable = (name: string) => schema.createTable(name).addColumn("tenant", "text", required);

  await tenantTable("tokens")
    .addColumn("hash", "text", (column) => column.primaryKey())
    .addColumn("name", "text", required)
    .addColumn("role", "text", required)
    .addColumn("created_at", "bigint", required)
    .addUniqueConstraint("tokens_name", ["tenant", "name"])
    .execute();

  await tenantTable("request_keys")
    .addColumn("key", "text", required)
    .addColumn("hash", "text", required)
    .addColumn("job", "text", (column) => column.notNull().unique())
    .addPrimaryKeyConstraint("request_keys_key", ["tenant", "key"])
    .execute();

  await tenantTable("deliveries")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("body", "text", required)
    .addColumn("attempts", "integer", required)
    .addColumn("due_at", "bigint", required)
    .execute();
  await schema.createIndex("deliveries_by_time").on("deliveries").column("due_at").execute();

  await schema.alterTable("jobs").addColumn("workdir", "text").execute();
  await schema.createIndex("jobs_by_workdir").on("jobs").column("workdir").execute();
  await schema.createIndex("jobs_by_root").on("jobs").column("root").execute();
  await schema.createIndex("jobs_by_change").on("jobs").columns(["tenant", "updated_at"]).execute();
}
