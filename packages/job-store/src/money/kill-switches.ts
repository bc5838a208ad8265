import { type Queries, statement } from "../database.ts";
import { covers, toColumns, toScope } from "./scope.ts";
import type { ScopeColumns } from "./tables.ts";
import type { KillSwitchRefusal, Scope } from "./types.ts";

export interface KillSwitch extends Scope {
  since: string;
}

export const selectActiveSwitches = statement<{ tenant: string }>()((queries, value) =>
  queries
    .selectFrom("kill_switches")
    .select(["agent", "provider", "since"])
    .where("tenant", "=", value("tenant"))
    .where("active", "=", 1)
    .orderBy("agent")
    .orderBy("provider"),
);

export function refuseIfCovered(switches: ScopeColumns[], account: Scope): KillSwitchRefusal | undefined {
  const covering = switches.find((killSwitch) => covers(killSwitch, account));
  return covering && { refused: "kill-switch", scope: toScope(covering) };
}

export class KillSwitches {
  readonly #queries: Queries;
  readonly #tenant: string;

  constructor(queries: Queries, tenant: string) {
    this.#queries = queries;
    this.#tenant = tenant;
  }

  async on(scope: Scope = {}): Promise<void> {
    const state = { active: 1, since: Date.now() };
    await this.#queries
      .insertInto("kill_switches")
      .values({ tenant: this.#tenant, ...toColumns(scope), ...state })
      .onConflict((conflict) =>
        conflict
          .columns(["tenant", "agent", "provider"])
          .doUpdateSet(state)
          .where("kill_switches.active", "=", 0),
      )
      .execute();
  }

  /** Turns off the switch with exactly this scope. False when it was not on. */
  async off(scope: Scope = {}): Promise<boolean> {
    const { numUpdatedRows } = await this.#queries
      .updateTable("kill_switches")
      .set({ active: 0 })
      .where((where) => where.and({ tenant: this.#tenant, ...toColumns(scope), active: 1 }))
      .executeTakeFirst();
    return numUpdatedRows > 0;
  }

  async list(): Promise<KillSwitch[]> {
    return (await this.#active()).map((row) => ({
      ...toScope(row),
      since: new Date(row.since).toISOString(),
    }));
  }

  /** The widest switch that covers a job of this agent and provider. `Ledger.watchKillSwitch` tells of later ones. */
  async covering(job: Scope): Promise<KillSwitchRefusal | undefined> {
    return refuseIfCovered(await this.#active(), job);
  }

  async #active() {
    return (await selectActiveSwitches(this.#queries, { tenant: this.#tenant })).rows;
  }
}
