import { type CreateTableBuilder, sql } from "kysely";
import type { Queries } from "../database.ts";

interface Table {
  /** A name that ends in `?` may be null. */
  texts: string;
  numbers?: string;
  /** Text that may be long. It comes last in a row, so that SQLite need not read past it. */
  bodies?: string;
  key?: string;
  /** It has an `id` that counts up, and is never used twice. */
  numbered?: true;
  /** One that ends in `?` leaves out the rows in which that column is null. */
  indexes?: Record<string, string>;
  unique?: string;
}

const payer = "tenant root job agent provider";

/** `Tables` says what the columns mean. */
const tables: Record<string, Table> = {
  jobs: {
    texts: "id tenant root agent status holder? awaited_event? home? placed? workdir?",
    numbers: "created_at updated_at epoch wake_at? relayed_wake? relay_at?",
    bodies: "title progress outcome? spec",
    key: "id",
    indexes: {
      age: "tenant created_at id",
      status: "tenant status created_at id",
      change: "tenant updated_at",
      root: "root",
      workdir: "workdir",
      holder: "holder?",
      wake: "wake_at?",
      event: "tenant awaited_event?",
      home: "status home",
    },
  },
  events: { texts: "tenant job type", numbers: "seq time", bodies: "data", key: "job seq" },
  signals: {
    numbered: true,
    texts: "tenant job",
    numbers: "created_at",
    bodies: "data",
    indexes: { job: "job" },
  },
  approvals: {
    texts: "id tenant job status",
    numbers: "created_at",
    bodies: "answer? request",
    key: "id",
    indexes: { status: "tenant status created_at id", job: "job status" },
  },
  patches: { texts: "tenant job", bodies: "data", key: "job" },
  board: { texts: "tenant root key", bodies: "value", key: "tenant root key" },
  settings: { texts: "tenant kind name", bodies: "value", key: "tenant kind name" },
  snapshots: { texts: "tenant hash", numbers: "part", bodies: "data", key: "tenant hash part" },

  tokens: {
    texts: "tenant hash name role",
    numbers: "created_at expires_at?",
    key: "hash",
    unique: "tenant name",
  },
  request_keys: { texts: "tenant key hash job", key: "tenant key", unique: "job" },
  deliveries: {
    texts: "tenant id",
    numbers: "attempts due_at",
    bodies: "body",
    key: "id",
    indexes: { time: "due_at" },
  },
  nodes: { texts: "holder name member?", numbers: "started_at", key: "holder" },
  members: { texts: "id name state", bodies: "traits", key: "id" },

  caps: {
    texts: "tenant job name unit agent provider per?",
    numbers: "limit spent reserved period",
    key: "tenant job name unit",
  },
  grants: { texts: "tenant job decision", key: "job tenant decision" },
  kill_switches: { texts: "tenant agent provider", numbers: "active since", key: "tenant agent provider" },
  // It holds only the calls in flight, and an index would cost every one of them two more page writes.
  reservations: {
    texts: `${payer} holder`,
    numbers: "id time nano_usd tokens",
    bodies: "if_lost",
    key: "id",
  },
  charges: {
    texts: `${payer} model`,
    numbers: "time input_tokens output_tokens nano_usd? estimated",
    indexes: { time: "tenant time", root: "tenant root" },
  },
  daily_spend: {
    texts: "tenant agent provider model",
    numbers: "time input_tokens output_tokens nano_usd estimated calls unpriced",
    key: "tenant time agent provider model",
  },
};

export async function createFirstFormat({ schema }: Queries): Promise<void> {
  for (const [name, table] of Object.entries(tables)) {
    await addColumns(schema.createTable(name), name, table).execute();
    for (const [by, columns] of Object.entries(table.indexes ?? {})) {
      const names = split(columns.replace("?", ""));
      const index = schema.createIndex(`${name}_by_${by}`).on(name).columns(names);
      await (columns.endsWith("?") ? index.where(sql.ref(names.at(-1)!), "is not", null) : index).execute();
    }
  }
  // A job's latest plan may lie at the start of a long log.
  const plans = schema.createIndex("events_by_plan").on("events").columns(["job", "seq"]);
  await plans.where(sql.ref("type"), "=", sql.lit("plan")).execute();
}

function addColumns(builder: CreateTableBuilder<string, string>, name: string, table: Table) {
  if (table.numbered) builder = builder.addColumn("id", "integer", (id) => id.primaryKey().autoIncrement());
  // SQLite stores a row under its key only if that is one `integer`.
  const groups = [
    [table.texts, "text"],
    [table.numbers, "integer"],
    [table.bodies, "text"],
  ] as const;
  for (const [columns, type] of groups) {
    for (const column of split(columns)) {
      builder = builder.addColumn(column.replace("?", ""), type, (added) =>
        column.endsWith("?") ? added : added.notNull(),
      );
    }
  }
  if (table.key) builder = builder.addPrimaryKeyConstraint(`${name}_key`, split(table.key));
  return table.unique ? builder.addUniqueConstraint(`${name}_unique`, split(table.unique)) : builder;
}

function split(names?: string): string[] {
  return names?.split(" ") ?? [];
}
