import { join } from "node:path";
import { Activity } from "./activity.ts";
import { Approvals } from "./approvals.ts";
import { Board } from "./board.ts";
import type { Database } from "./database.ts";
import { type EvidenceQuery, findEvidence, type PastJob } from "./evidence.ts";
import { Jobs } from "./jobs.ts";
import { Budgets } from "./money/budgets.ts";
import { KillSwitches } from "./money/kill-switches.ts";
import { Ledger } from "./money/ledger.ts";
import { Quotas } from "./money/quotas.ts";
import { Spend } from "./money/spend.ts";
import { Members } from "./members.ts";
import { Nodes } from "./nodes.ts";
import { type DatabaseOptions, openDatabase } from "./open-database.ts";
import { Outbox, WEBHOOK } from "./outbox.ts";
import { Retention } from "./retention.ts";
import { SecretKey } from "./secret-key.ts";
import { Secrets } from "./secrets.ts";
import { Settings } from "./settings.ts";
import { Snapshots } from "./snapshots.ts";
import { Wakes } from "./wakes.ts";
import { Tokens } from "./tokens.ts";

export interface StoreOptions extends DatabaseOptions {
  /** 32 bytes in base64 or hex, instead of `secret.key` in the folder. */
  secretKey?: string | undefined;
  /** Names this machine's disk, where machines share the store. A job then runs only where it began. */
  home?: string | undefined;
}

/** Opens the store in `folder` or on PostgreSQL, creating or migrating it. Any number of processes may do so at once. */
export async function openStore(folder: string, options: StoreOptions = {}): Promise<Store> {
  const key = new SecretKey(join(folder, "secret.key"), options.secretKey);
  return new Store(await openDatabase(folder, options), key, options.home);
}

/** Every part is scoped to one tenant, and sees no other's rows. */
export class Store {
  /** For the model proxy. Each call names its tenant. */
  readonly ledger: Ledger;
  readonly nodes: Nodes;
  readonly members: Members;
  readonly wakes: Wakes;
  readonly home: string | undefined;
  readonly tokens: Tokens;
  readonly outbox: Outbox;
  readonly #database: Database;
  readonly #key: SecretKey;

  constructor(database: Database, key: SecretKey, home?: string) {
    this.home = home;
    this.#database = database;
    this.#key = key;
    this.ledger = new Ledger(database);
    this.nodes = new Nodes(database, home);
    this.members = new Members(database);
    this.wakes = new Wakes(database);
    this.tokens = new Tokens(database);
    this.outbox = new Outbox(database.queries);
  }

  jobs<Spec = unknown, Progress = object>(tenant: string): Jobs<Spec, Progress> {
    return new Jobs(this.#database, tenant, this.home);
  }

  approvals(tenant: string): Approvals {
    return new Approvals(this.#database, tenant);
  }

  board(tenant: string, root: string): Board {
    return new Board(this.#database, tenant, root);
  }

  evidence(tenant: string, query: EvidenceQuery): Promise<PastJob[]> {
    return findEvidence(this.#database.queries, tenant, query);
  }

  settings<Value>(tenant: string, kind: string): Settings<Value> {
    return new Settings(this.#database.queries, tenant, kind);
  }

  snapshots(tenant: string): Snapshots {
    return new Snapshots(this.#database, tenant);
  }

  secrets(tenant: string): Secrets {
    return new Secrets(this.#database, tenant, this.#key);
  }

  /** Encrypted like secrets. While a tenant has one, its jobs queue messages in the outbox. */
  webhooks(tenant: string): Secrets {
    return new Secrets(this.#database, tenant, this.#key, WEBHOOK);
  }

  activity(tenant: string): Activity {
    return new Activity(this.#database, tenant);
  }

  retention(tenant: string): Retention {
    return new Retention(this.#database, tenant);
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
