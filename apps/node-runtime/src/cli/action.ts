import { userInfo } from "node:os";
import { type Command, InvalidArgumentError } from "commander";
import { isName, NAME_RULE } from "../control/names.ts";
import type { Tenant } from "../tenant.ts";
import { show } from "./view/output.ts";

export interface CommonOptions {
  tenant: string;
  json?: boolean;
}

export const exitCodes = { succeeded: 0, failed: 1, usage: 2, cancelled: 130 } as const;

/** Adds a subcommand with the options that every command has. */
export function command(parent: Command, usage: string, description: string): Command {
  return parent
    .command(usage)
    .description(description)
    .option("--tenant <name>", "whose settings and jobs to use", parseTenant, "default")
    .option("--json", "print JSON");
}

/** Makes a commander action that gets the open tenant, the options and then the arguments. */
export function withTenant<Options = object, Args extends unknown[] = string[]>(
  act: (tenant: Tenant, options: Options & CommonOptions, ...args: Args) => Promise<void>,
) {
  return async function (this: Command): Promise<void> {
    const options = this.opts<Options & CommonOptions>();
    const tenant = await (await import("../tenant.ts")).openTenant(options.tenant);
    try {
      await act(tenant, options, ...(this.processedArgs as Args));
    } finally {
      await tenant.store.close();
    }
  };
}

export function addRemove(
  parent: Command,
  what: string,
  remove: (tenant: Tenant, name: string) => Promise<void>,
): void {
  command(parent, "remove <name>", `remove the ${what} of that name`).action(
    withTenant<object, [string]>(async (tenant, options, name) => {
      await remove(tenant, name);
      show(options, { removed: name }, `Removed the ${what} ${name}.`);
    }),
  );
}

export function tenantFlag({ name }: Tenant): string {
  return name === "default" ? "" : ` --tenant ${name}`;
}

export function currentUser(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no entry in /etc/passwd.
    return `user ${process.getuid?.()}`;
  }
}

export function parseUsd(text: string): number {
  const usd = /^\$?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text.replace("$", "")) : Number.NaN;
  if (usd <= 1_000_000) return usd;
  throw new InvalidArgumentError("Give US dollars up to a million, such as 5 or 0.50.");
}

export function parseCount(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number in digits, such as 1000000.");
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function parseTenant(name: string): string {
  if (isName(name)) return name;
  throw new InvalidArgumentError(NAME_RULE);
}
