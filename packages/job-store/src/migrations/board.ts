import type { Queries } from "../database.ts";

export async function createBoardTable({ schema }: Queries): Promise<void> {
  await schema
    .createTable("board")
    .addColumn("tenant", "text", (column) => column.notNull())
    .addColumn("root", "text", (column) => column.notNull())
    .addColumn("key", "text", (column) => column.notNull())
    .addColumn("value", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("board_key", ["tenant", "root", "key"])
    .execute();
}
