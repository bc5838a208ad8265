import type { ScopeColumns } from "./tables.ts";
import type { Scope } from "./types.ts";

export function covers({ agent, provider }: ScopeColumns, account: Scope): boolean {
  return (agent === "" || agent === account.agent) && (provider === "" || provider === account.provider);
}

export function toColumns({ agent, provider }: Scope): ScopeColumns {
  // An unset shell variable must not widen a command to the whole tenant.
  if (agent === "" || provider === "")
    throw new RangeError("An agent or provider needs a name. Leave it out to mean all.");
  return { agent: agent ?? "", provider: provider ?? "" };
}

export function toScope({ agent, provider }: ScopeColumns): Scope {
  return { ...(agent && { agent }), ...(provider && { provider }) };
}
