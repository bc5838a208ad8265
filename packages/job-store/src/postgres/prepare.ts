import { StoreError } from "../errors.ts";
import { type Connection, raw } from "./connection.ts";

const INSPECT = `select current_setting('server_encoding') as encoding, to_regclass('receipts') is not null as ready`;

// Several statements in one query are one transaction.
const CREATE = `select pg_advisory_xact_lock(hashtext('oz0 tables'));
  create table if not exists holders (name text primary key, expires_at timestamptz not null, client text not null);
  create table if not exists receipts (slot text primary key, serial bigint not null, written_at timestamptz not null)`;

// What killed processes leave behind. Rows in use are skipped, so that this waits for nobody.
const SWEEP = `with swept as (
    delete from holders where name in
      (select name from holders where expires_at < now() - interval '1 day' for update skip locked)
  )
  delete from receipts where slot in
    (select slot from receipts where written_at < now() - interval '1 day' for update skip locked)`;

/** Creates the tables that stand in for what SQLite gets from the kernel. They hold nothing worth a backup. */
export async function prepareDatabase(connection: Connection, label: string): Promise<void> {
  const { rows } = await connection.execute<{ encoding: string; ready: boolean }>(raw(INSPECT));
  const { encoding, ready } = rows[0]!;
  if (encoding !== "UTF8") {
    throw new StoreError(
      "Unusable",
      `The database at ${label} has the encoding ${encoding}. Create one with: createdb --encoding=UTF8 --template=template0`,
    );
  }
  if (ready) await connection.execute(raw(SWEEP));
  else await connection.client.query(CREATE);
}
