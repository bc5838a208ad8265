import type { Generated } from "kysely";
import type { MoneyTables } from "./money/tables.ts";

/** Times are milliseconds since the epoch. Columns marked JSON hold its text. */
export interface Tables extends MoneyTables {
  store_format: { version: number };
  jobs: {
    id: string;
    tenant: string;
    /** The job whose budget this one shares: itself, unless it is a colleague. */
    root: string;
    agent: string;
    title: string;
    status: string;
    /** JSON */
    spec: string;
    /** JSON */
    progress: string;
    /** JSON */
    outcome: string | null;
    created_at: number;
    updated_at: number;
    holder: string | null;
    epoch: number;
    /** When a node should next run it. */
    wake_at: number | null;
    awaited_event: string | null;
    /** Whose disk has its files, where machines share the store. */
    home: string | null;
    /** The node that it was last sent to while it had no home. */
    placed: string | null;
    /** The `wake_at` that was last passed on, and when to pass it on again. */
    relayed_wake: number | null;
    relay_at: number | null;
    /** The folder whose checkpoints it needs. Null stands for any. */
    workdir: string | null;
  };
  tokens: {
    tenant: string;
    hash: string;
    name: string;
    role: string;
    created_at: number;
    expires_at: number | null;
  };
  /** Idempotency keys, each with the hash of its request. */
  request_keys: { tenant: string; key: string; hash: string; job: string };
  deliveries: { tenant: string; id: string; body: string; attempts: number; due_at: number };
  nodes: { holder: string; name: string; started_at: number; member: string | null };
  members: { id: string; name: string; state: string; /** JSON */ traits: string };
  snapshots: { tenant: string; hash: string; part: number; /** Base64 */ data: string };
  events: { tenant: string; job: string; seq: number; time: number; type: string; /** JSON */ data: string };
  signals: {
    id: Generated<number>;
    tenant: string;
    job: string;
    /** JSON */
    data: string;
    created_at: number;
  };
  approvals: {
    id: string;
    tenant: string;
    job: string;
    status: string;
    /** JSON */
    request: string;
    /** JSON */
    answer: string | null;
    created_at: number;
  };
  patches: { tenant: string; job: string; /** JSON */ data: string };
  board: { tenant: string; root: string; key: string; /** JSON */ value: string };
  settings: { tenant: string; kind: string; name: string; /** JSON */ value: string };
}
