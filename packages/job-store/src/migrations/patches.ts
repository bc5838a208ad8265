import type { Queries } from "../database.ts";

export async function createPatchTable({ schema }: Queries): Promise<void> {
  await schema
    .createTable("patches")
    .addColumn("tenant", "text", (column) => column.notNull())
    .addColumn("job", "text", (column) => column.primaryKey())
    .addColumn("data", "text", (column) => column.notNull())
    .execute();
}
