import type { Tenant } from "../tenant.ts";
import { UsageError } from "../usage-error.ts";
import { unknownName } from "./names.ts";

export async function setSecret(tenant: Tenant, name: string, typed: string): Promise<void> {
  const value = typed.trim();
  if (value === "")
    throw new UsageError(`No value was given for ${name}. Type it at the prompt, or pipe it in.`);
  await tenant.secrets.set(checkSecretName(name), value);
}

export async function removeSecret(tenant: Tenant, name: string): Promise<void> {
  if (await tenant.secrets.remove(name)) return;
  throw unknownName("secret", name, await tenant.secrets.names(), "See oz0 secret list.");
}

// The message leaves out what was typed, which may be the key itself.
export function checkSecretName(name: string): string {
  if (/^[A-Za-z_]\w{0,127}$/.test(name)) return name;
  throw new UsageError(
    "A secret's name is like a variable's, such as OPENAI_API_KEY. Its value goes to: oz0 secret set NAME",
  );
}
