import type { Tenant } from "../../tenant.ts";
import { UsageError } from "../../usage-error.ts";
import { readSecret } from "../secrets.ts";
import type { JobSpec } from "../spec.ts";

/** The value of each secret that the job's tools name. */
export async function readToolSecrets(tenant: Tenant, { tools }: JobSpec): Promise<Map<string, string>> {
  const values = new Map<string, string>();
  for (const { name, secrets } of [...tools.programs, ...tools.servers]) {
    for (const secret of secrets) {
      const value = await readSecret(tenant, secret);
      if (value === undefined)
        throw new UsageError(`${name} needs the secret ${secret}. Store it with: oz0 secret set ${secret}`);
      values.set(secret, value);
    }
  }
  return values;
}
