import type { CreateTableBuilder } from "kysely";
import type { Queries } from "../database.ts";

export async function createMoneyTables({ schema }: Queries): Promise<void> {
  const table = (name: string, texts: string[], numbers: string[] = []) =>
    ["tenant", ...texts, ...numbers].reduce<CreateTableBuilder<string, string>>(
      (builder, column) =>
        builder.addColumn(column, numbers.includes(column) ? "bigint" : "text", (added) => added.notNull()),
      schema.createTable(name),
    );
  const scope = ["agent", "provider"];
  const payer = ["root", "job", ...scope];

  await table("caps", ["job", "name", "unit", ...scope], ["limit", "spent", "reserved", "period"])
    .addColumn("per", "text")
    .addPrimaryKeyConstraint("caps_key", ["tenant", "job", "name", "unit"])
    .execute();

  await table("grants", ["decision"]).addPrimaryKeyConstraint("grants_key", ["tenant", "decision"]).execute();

  await table("kill_switches", scope, ["active", "since"])
    .addPrimaryKeyConstraint("kill_switches_key", ["tenant", ...scope])
    .execute();

  // It holds only the calls in flight, and an index would cost every one of them two more page writes.
  await table("reservations", [...payer, "holder", "if_lost"], ["time", "nano_usd", "tokens"])
    .addColumn("id", "integer", (column) => column.primaryKey())
    .execute();

  await table("charges", [...payer, "model"], ["time", "input_tokens", "output_tokens", "estimated"])
    .addColumn("nano_usd", "bigint")
    .execute();
  await schema.createIndex("charges_by_time").on("charges").columns(["tenant", "time"]).execute();
  await schema.createIndex("charges_by_root").on("charges").columns(["tenant", "root"]).execute();
}
