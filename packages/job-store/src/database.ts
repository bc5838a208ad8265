import {
  type Compilable,
  type CompiledQuery,
  type Kysely,
  type RawBuilder,
  sql,
  SqliteAdapter,
} from "kysely";
import type { Tables } from "./tables.ts";

export type Queries = Kysely<Tables>;

/**
 * It may run more than once, so it must change nothing but rows. `atCommit` takes a statement whose result nobody
 * needs, to be sent together with the commit.
 */
export type Work<T> = (transaction: Queries, atCommit: (query: CompiledQuery) => void) => Promise<T>;

export interface Lock {
  name: string;
  shared?: boolean;
}

/** SQLite needs none of these: its transactions take turns, and a holder lives as long as its process. */
export interface TransactionOptions {
  /** Isolates by these and by row locks alone, so that contention means waiting rather than starting again. */
  locks?: Lock[];
  /** Commits only while this holder is alive, or else throws `LeaseLost`. */
  holder?: string | undefined;
  /** Lifts the time limit. */
  slow?: boolean;
}

/**
 * Commits one statement at most once, in one round trip, and resolves to whether it gave or changed a row. One that is
 * refused counts as changing none. If the answer is lost, `verify` runs once the statement can no longer commit.
 */
export type WriteAtOnce = (
  query: CompiledQuery,
  options: TransactionOptions & { locks: Lock[]; verify: Work<boolean> },
) => Promise<boolean>;

/** What the store needs of a database engine beyond SQL. */
export interface Database {
  /** Whether other machines may use it too. */
  readonly shared: boolean;
  /** For single statements. Never use it inside `transact`: it would wait for that transaction's connection. */
  readonly queries: Queries;
  /** One serializable transaction, committed exactly once. */
  transact<T>(work: Work<T>, options?: TransactionOptions): Promise<T>;
  /** Runs one statement of a holder's by the shortest way. Resolves to the number of rows changed. */
  write(query: CompiledQuery, holder: string): Promise<number>;
  /** Only where round trips are dear. */
  writeAtOnce?: WriteAtOnce;
  /** This process's name in leases and reservations. Once that is lost, a new one. */
  holder(): string;
  /** Aborts before anyone else can take this process's `holder` for dead. */
  lost(holder: string): AbortSignal;
  /** A dead holder stays dead. */
  isAlive(holder: string): Promise<boolean>;
  /** Tells watchers that rows behind `topic` have changed. Call it after the commit. */
  notify(topic: string): void;
  /** Calls back when any process may have changed the rows behind `topic`; spurious calls happen. */
  watch(topic: string, listener: () => void): () => void;
  close(): Promise<void>;
}

type Placeholders<Values> = <Name extends keyof Values>(name: Name) => RawBuilder<Values[Name]>;

/** A query that is built and compiled once for each engine, for hot paths where building costs more than running. */
export function statement<Values>() {
  return <Row>(build: (queries: Queries, value: Placeholders<Values>) => Compilable<Row>) => {
    const compiled: { [Key in Engine]?: CompiledQuery<Row> } = {};
    const bind = (queries: Queries, values: Values): CompiledQuery<Row> => {
      const query = (compiled[engineOf(queries)] ??= build(
        queries,
        (name) => sql`${new Placeholder(name)}`,
      ).compile());
      const parameters = query.parameters.map((parameter) =>
        parameter instanceof Placeholder ? values[parameter.name as keyof Values] : parameter,
      );
      return { ...query, parameters };
    };
    const run = (queries: Queries, values: Values) => queries.executeQuery<Row>(bind(queries, values));
    return Object.assign(run, { with: bind });
  };
}

export type Engine = "sqlite" | "postgres";

export function engineOf(queries: Queries): Engine {
  return queries.getExecutor().adapter instanceof SqliteAdapter ? "sqlite" : "postgres";
}

/** Ends a `select`, and locks its rows until the commit. On SQLite a writer has them all already. */
export function lockRows(queries: Queries, mode: "share" | "update"): RawBuilder<unknown> {
  return sql.raw(engineOf(queries) === "postgres" ? `for ${mode}` : "");
}

class Placeholder {
  readonly name: PropertyKey;

  constructor(name: PropertyKey) {
    this.name = name;
  }
}
