import type { Provider } from "@oz0/llm-proxy/basics";
import type { Tenant } from "../tenant.ts";
import { UsageError } from "../usage-error.ts";
import type { JobSpec, ProviderSetting } from "./spec.ts";

let borrowers: string[] | undefined;

/** From now on, only these tenants read secrets from this process's environment. */
export function lendEnvironmentTo(tenants: string[]): void {
  borrowers = tenants;
}

/** A secret that is not stored is read from the variable of the same name, unless that opens the store itself. */
export async function readSecret(tenant: Tenant, name: string): Promise<string | undefined> {
  const lent = (borrowers?.includes(tenant.name) ?? true) && Object.hasOwn(process.env, name);
  const variable =
    lent && !/^OZ0_(DATABASE_URL|SECRET_KEY|TEMPORAL_API_KEY|TOKEN)$/.test(name)
      ? process.env[name]
      : undefined;
  return (await tenant.secrets.get(name)) ?? (variable?.trim() || undefined);
}

export function missingSecret(user: string, name: string): UsageError {
  return new UsageError(`${user} needs the secret ${name}. Store it with: oz0 secret set ${name}`);
}

/** The value of each secret that the job's tools name. */
export async function readToolSecrets(tenant: Tenant, { tools }: JobSpec): Promise<Map<string, string>> {
  const values = new Map<string, string>();
  for (const { name, secrets } of [...tools.programs, ...tools.servers]) {
    for (const secret of secrets) {
      const value = await readSecret(tenant, secret);
      if (value === undefined) throw missingSecret(name, secret);
      values.set(secret, value);
    }
  }
  return values;
}

export async function withKey(tenant: Tenant, { secret, ...provider }: ProviderSetting): Promise<Provider> {
  if (secret === undefined) return provider;
  const key = await readSecret(tenant, secret);
  if (key === undefined) {
    throw new UsageError(
      `The provider ${provider.name} needs a key. Set the variable ${secret}, or store it with: oz0 secret set ${secret}\n` +
        "oz0 needs an API key or a local model (oz0 provider set ollama --preset ollama). " +
        "A ChatGPT or Claude subscription does not work.",
    );
  }
  if (!/^[\x21-\x7e]+$/.test(key)) {
    throw new UsageError(`${secret} holds a space or another character that no API key has. Set it again.`);
  }
  return { ...provider, key };
}
