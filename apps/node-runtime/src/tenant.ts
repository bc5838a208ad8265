import { join } from "node:path";
import { openStore, type Store } from "@oz0/job-store";
import type { Plugin, ToolPolicy } from "@oz0/plugin-manifest/light";
import { defaultHome } from "./default-home.ts";
import type { JobProgress, JobSpec, ProviderSetting } from "./job/spec.ts";

/** A plugin, loaded, with the snapshot that holds its files. */
export interface StoredPlugin {
  plugin: Plugin;
  snapshot: string;
  source: string;
  commit?: string;
}

/** An editor's session. Its name is the id of the job that its first prompt creates. */
export interface ThreadRecord {
  agent: string;
  workdir: string;
  openedAt: number;
  used?: { title: string; updatedAt: string };
}

/** One tenant's view of the store, and the folders in `$OZ0_HOME`. */
export type Tenant = ReturnType<typeof tenantOf>;

export async function openTenant(name: string, home = defaultHome()): Promise<Tenant> {
  return tenantOf(await openHomeStore(home), name, home);
}

/** The store in `home`, or the fleet's that `$OZ0_DATABASE_URL` names. */
async function openHomeStore(home: string): Promise<Store> {
  // A scratch home, such as that of `harness verify`, must leave nothing in the fleet's store.
  if (home !== defaultHome()) return openStore(home);
  const { OZ0_DATABASE_URL, OZ0_SECRET_KEY, OZ0_LEASE_SECONDS } = process.env;
  return openStore(home, {
    databaseUrl: OZ0_DATABASE_URL || undefined,
    home: OZ0_DATABASE_URL ? (await import("./home-id.ts")).readHomeId(home) : undefined,
    secretKey: OZ0_SECRET_KEY || undefined,
    expiryMs: OZ0_LEASE_SECONDS ? Number(OZ0_LEASE_SECONDS) * 1000 : undefined,
  });
}

export function tenantOf(store: Store, name: string, home: string) {
  const policies = store.settings<ToolPolicy>(name, "policy");
  return {
    name,
    store,
    jobs: store.jobs<JobSpec, JobProgress>(name),
    approvals: store.approvals(name),
    secrets: store.secrets(name),
    budgets: store.budgets(name),
    quotas: store.quotas(name),
    killSwitches: store.killSwitches(name),
    spend: store.spend(name),
    providers: store.settings<ProviderSetting>(name, "provider"),
    aliases: store.settings<string>(name, "alias"),
    plugins: store.settings<StoredPlugin>(name, "plugin"),
    policy: {
      get: () => policies.get("tools"),
      set: (policy: ToolPolicy) => policies.set("tools", policy),
      remove: () => policies.remove("tools"),
    },
    threads: store.settings<ThreadRecord>(name, "thread"),
    folders: {
      home,
      installs: join(home, "harnesses"),
      snapshot: (hash: string) => join(home, "plugins", hash),
      job: (id: string) => join(home, "jobs", id),
    },
  };
}
