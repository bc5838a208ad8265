import { userInfo } from "node:os";
import type { Caller } from "../../control/operation.ts";
import type { Tenant } from "../../tenant.ts";
import type { Client } from "./client.ts";

/** The user at this machine, who is trusted with it. */
export class LocalClient implements Client, Caller {
  readonly tenant: Tenant;
  readonly role = "admin";
  onProgress?: Caller["onProgress"];

  constructor(tenant: Tenant) {
    this.tenant = tenant;
  }

  get who(): string {
    try {
      return userInfo().username;
    } catch {
      // A container's user may have no entry in /etc/passwd.
      return `user ${process.getuid?.()}`;
    }
  }

  get tenantFlag(): string {
    return this.tenant.name === "default" ? "" : ` --tenant ${this.tenant.name}`;
  }

  call: Client["call"] = (operation, input) => operation.run(this, input);

  follow: Client["follow"] = async (id, after, onEvents) => {
    const { tenant } = this;
    const { followJob, isSettled } = await import("../../control/jobs/read-job.ts");
    await followJob(tenant, id, after, onEvents, async (job) => {
      if (job.held) return false;
      return (await isSettled(tenant, job)) || (await tenant.store.nodes.list()).length === 0;
    });
  };

  source: Client["source"] = (path) => ({ path });
}
