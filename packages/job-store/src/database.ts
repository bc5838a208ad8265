import { type Compilable, type CompiledQuery, type Kysely, type RawBuilder, sql } from "kysely";
import type { Tables } from "./tables.ts";

export type Queries = Kysely<Tables>;

/** What the store needs of a database engine beyond SQL. */
export interface Database {
  /** For single statements. On SQLite, never use it inside `transact`: there is one connection. */
  readonly queries: Queries;
  /** One transaction that holds the write lock from its start. */
  transact<T>(work: (transaction: Queries) => Promise<T>): Promise<T>;
  /** Runs one statement as its own transaction, by the shortest way. Resolves to the number of rows changed. */
  write(query: CompiledQuery): Promise<number>;
  /** This process's name in leases and reservations. It counts as alive until `close` or death. */
  holder(): string;
  isAlive(holder: string): Promise<boolean>;
  /** Tells watchers that rows behind `topic` have changed. Call it after the commit. */
  notify(topic: string): void;
  /** Calls back when any process may have changed the rows behind `topic`; spurious calls happen. */
  watch(topic: string, listener: () => void): () => void;
  close(): Promise<void>;
}

type Placeholders<Values> = <Name extends keyof Values>(name: Name) => RawBuilder<Values[Name]>;

/** A query that is built and compiled once, for hot paths where building costs more than running. */
export function statement<Values>() {
  return <Row>(build: (queries: Queries, value: Placeholders<Values>) => Compilable<Row>) => {
    let compiled: CompiledQuery<Row> | undefined;
    return (queries: Queries, values: Values) => {
      compiled ??= build(queries, (name) => sql`${new Placeholder(name)}`).compile();
      const parameters = compiled.parameters.map((parameter) =>
        parameter instanceof Placeholder ? values[parameter.name as keyof Values] : parameter,
      );
      return queries.executeQuery<Row>({ ...compiled, parameters });
    };
  };
}

class Placeholder {
  readonly name: PropertyKey;

  constructor(name: PropertyKey) {
    this.name = name;
  }
}
