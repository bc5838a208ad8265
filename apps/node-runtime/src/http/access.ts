import { hashToken, newToken, type Store } from "@oz0/job-store";
import type { FastifyRequest } from "fastify";
import type { Guest } from "../control/guests.ts";
import { type Caller, type Role, roles } from "../control/operation.ts";
import { tenantOf } from "../tenant.ts";
import { UsageError } from "../usage-error.ts";

export interface AccessOptions {
  store: Store;
  home: string;
  /** Whose console the node's own link opens. */
  tenant: string;
  /** Undefined for a tenant that the operator trusts. */
  guestOf(tenant: string): Guest | undefined;
}

/** A caller with a token, which may last only until `expiresAt`. */
export type Holder = Caller & { expiresAt: number };

/** Turns a request's bearer token into a caller. */
export class Access {
  /** For the console's link. It is never stored, and ends with the process. */
  readonly consoleToken = newToken();
  readonly #consoleHash = hashToken(this.consoleToken);
  readonly #options: AccessOptions;

  constructor(options: AccessOptions) {
    this.#options = options;
  }

  async admit({ headers }: FastifyRequest, least: Role): Promise<Holder> {
    const { store, home, tenant } = this.#options;
    const token = /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
    if (token === undefined) {
      throw new UsageError(
        "Send a token in the header Authorization: Bearer TOKEN. Make one on the node with: oz0 token create",
        { code: "Unauthorized" },
      );
    }
    const holder =
      hashToken(token) === this.#consoleHash
        ? { tenant, name: CONSOLE, role: "admin", expires_at: null }
        : await store.tokens.find(token);
    if (!holder) {
      throw new UsageError(
        "The token is unknown, has expired or has been removed. Make one on the node with: oz0 token create",
        { code: "Unauthorized" },
      );
    }

    const meant = headers["oz0-tenant"] ?? holder.tenant;
    if (meant !== holder.tenant) {
      throw new UsageError(
        `The token is for the tenant ${holder.tenant}. Leave out --tenant, or use a token of ${String(meant)}.`,
        { code: "Forbidden" },
      );
    }
    const role = holder.role as Role;
    if (roles.indexOf(role) < roles.indexOf(least)) {
      throw new UsageError(
        `This needs the role ${least}, and the token ${holder.name} has the role ${role}.`,
        { code: "Forbidden" },
      );
    }
    const guest = this.#options.guestOf(holder.tenant);
    const expiresAt = holder.expires_at === null ? Infinity : Date.parse(holder.expires_at);
    return { tenant: tenantOf(store, holder.tenant, home), who: holder.name, role, guest, expiresAt };
  }
}

// No stored token can have this name, since it holds a space.
const CONSOLE = "console link";
