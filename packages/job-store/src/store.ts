import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Approvals } from "./approvals.ts";
import type { Database } from "./database.ts";
import { StoreError } from "./errors.ts";
import { Jobs } from "./jobs.ts";
import { migrate } from "./migrations/migrate.ts";
import { Budgets } from "./money/budgets.ts";
import { KillSwitches } from "./money/kill-switches.ts";
import { Ledger } from "./money/ledger.ts";
import { Quotas } from "./money/quotas.ts";
import { Spend } from "./money/spend.ts";
import { Nodes } from "./nodes.ts";
import { Secrets } from "./secrets.ts";
import { Settings } from "./settings.ts";
import { openSqlite } from "./sqlite/open.ts";

/** Opens the store in `folder`, creating or migrating it. Any number of processes may do so at once. */
export async function openStore(folder: string): Promise<Store> {
  let database: Database | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    database = await openSqlite(folder);
    await migrate(database);
    return new Store(database, join(folder, "secret.key"));
  } catch (cause) {
    await database?.close();
    if (cause instanceof StoreError) throw cause;
    throw new StoreError("Unusable", `The store in ${folder} cannot be opened: ${(cause as Error).message}`, {
      cause,
    });
  }
}

/** Every part is scoped to one tenant, and sees no other's rows. */
export class Store {
  /** For the model proxy. Each call names its tenant. */
  readonly ledger: Ledger;
  readonly nodes: Nodes;
  readonly #database: Database;
  readonly #keyFile: string;

  constructor(database: Database, keyFile: string) {
    this.#database = database;
    this.#keyFile = keyFile;
    this.ledger = new Ledger(database);
    this.nodes = new Nodes(database);
  }

  jobs<Spec = unknown, Progress = object>(tenant: string): Jobs<Spec, Progress> {
    return new Jobs(this.#database, tenant);
  }

  approvals(tenant: string): Approvals {
    return new Approvals(this.#database, tenant);
  }

  settings<Value>(tenant: string, kind: string): Settings<Value> {
    return new Settings(this.#database.queries, tenant, kind);
  }

  secrets(tenant: string): Secrets {
    return new Secrets(this.#database.queries, tenant, this.#keyFile);
  }

  budgets(tenant: string): Budgets {
    return new Budgets(this.#database, tenant);
  }

  quotas(tenant: string): Quotas {
    return new Quotas(this.#database, tenant);
  }

  killSwitches(tenant: string): KillSwitches {
    return new KillSwitches(this.#database.queries, tenant);
  }

  spend(tenant: string): Spend {
    return new Spend(this.#database, tenant);
  }

  async close(): Promise<void> {
    await this.ledger.close();
    await this.#database.close();
  }
}
