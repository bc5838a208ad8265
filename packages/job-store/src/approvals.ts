import type { Selectable } from "kysely";
import type { Database } from "./database.ts";
import { topics } from "./ids.ts";
import { type PageRange, takePage } from "./pages.ts";
import type { Tables } from "./tables.ts";
import { wake } from "./wake.ts";

export interface FileDiff {
  path: string;
  oldText?: string;
  newText: string;
}

export type FieldValue = string | number | boolean | string[];

/** What a question takes for an answer. */
export interface Field {
  /** An `array` is any number of the `choices`. */
  type: "string" | "number" | "integer" | "boolean" | "array";
  required: boolean;
  description?: string;
  choices?: { value: string; label?: string }[];
  default?: FieldValue;
  /** JSON Schema keywords, such as `minimum` or `pattern`. */
  limits?: Record<string, string | number>;
}

export type ApprovalRequest = {
  title: string;
  reason: string;
  /** The agent that asks, when it is a colleague of the job's own. */
  colleague?: string;
} & (
  | {
      kind: "call";
      call: string;
      tool: string;
      /** Whose rule calls for a person. */
      required_by: "agent" | "hook" | "tenant";
      command?: string;
      cwd?: string;
      paths?: string[];
      diff?: string;
      /** The texts that `diff` compares, unless they are large. */
      diffs?: FileDiff[];
      input?: unknown;
      /** What the person may approve for the rest of the job. */
      command_prefix?: string;
    }
  | {
      kind: "budget";
      /** When a quota's next period starts, and the job goes on unasked. */
      until?: string;
      /** What an approval grants unless it names an amount, such as `$0.50`. */
      grants: string;
    }
  | { kind: "host"; host: string }
  | { kind: "question"; field: Field }
);

export interface ApprovalAnswer {
  allowed: boolean;
  /** Who answered: a user's name, or the option that answered for them. */
  who: string;
  reason?: string;
  /** Also approves the request's `command_prefix` for the rest of the job. */
  for_job?: boolean;
  /** What a budget decision grants. */
  usd?: number;
  /** The answer to a question. */
  value?: FieldValue;
}

export interface Approval {
  id: string;
  job: string;
  status: "pending" | "answered" | "withdrawn";
  request: ApprovalRequest;
  answer: ApprovalAnswer | null;
  created_at: string;
}

/** The inbox. A job's lease opens and withdraws approvals; any process may answer them. */
export class Approvals {
  readonly #database: Database;
  readonly #tenant: string;

  constructor(database: Database, tenant: string) {
    this.#database = database;
    this.#tenant = tenant;
  }

  async get(id: string): Promise<Approval | undefined> {
    const row = await this.#select().where("id", "=", id).executeTakeFirst();
    return row && toApproval(row);
  }

  async pending(job?: string): Promise<Approval[]> {
    const pending = this.#select().where("status", "=", "pending");
    const rows = await (job ? pending.where("job", "=", job) : pending).execute();
    // An ORDER BY would make SQLite walk the whole inbox by age, instead of looking the job up.
    return rows.sort((a, b) => a.created_at - b.created_at).map(toApproval);
  }

  /** The pending ones, oldest first. */
  async page(range: PageRange): Promise<Approval[]> {
    const pending = this.#select().where("status", "=", "pending");
    return (await takePage(pending, range, "asc").execute()).map(toApproval);
  }

  /** The first answer wins: false means that it was answered or withdrawn already. */
  async answer(id: string, answer: ApprovalAnswer): Promise<boolean> {
    const job = await this.#database.transact(async (transaction) => {
      const row = await transaction
        .updateTable("approvals")
        .set({ status: "answered", answer: JSON.stringify(answer) })
        .where((where) => where.and({ tenant: this.#tenant, id, status: "pending" }))
        .returning("job")
        .executeTakeFirst();
      if (row) await wake(transaction, this.#tenant, row.job);
      return row?.job;
    });
    if (job === undefined) return false;
    this.#database.notify(topics.inbox(job));
    this.#database.notify(topics.woken);
    this.#database.notify(topics.lists(this.#tenant));
    return true;
  }

  #select() {
    return this.#database.queries.selectFrom("approvals").selectAll().where("tenant", "=", this.#tenant);
  }
}

function toApproval(row: Selectable<Tables["approvals"]>): Approval {
  return {
    id: row.id,
    job: row.job,
    status: row.status as Approval["status"],
    request: JSON.parse(row.request),
    answer: row.answer === null ? null : JSON.parse(row.answer),
    created_at: new Date(row.created_at).toISOString(),
  };
}
