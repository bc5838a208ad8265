import { type Command, InvalidArgumentError } from "commander";
import { isName, NAME_RULE } from "../control/names.ts";
import type { Operation } from "../control/operation.ts";
import { UsageError } from "../usage-error.ts";
import type { Client } from "./client/client.ts";
import { LocalClient } from "./client/local.ts";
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

type Act<Front, Options, Args extends unknown[]> = (
  client: Front,
  options: Options & CommonOptions,
  ...args: Args
) => Promise<void>;

/** Makes a commander action that gets a client, the options and then the arguments. */
export function withClient<Options = object, Args extends unknown[] = string[]>(
  act: Act<Client, Options, Args>,
) {
  return async function (this: Command): Promise<void> {
    const { OZ0_URL, OZ0_TOKEN } = process.env;
    if (!OZ0_URL) return withLocalClient(act).call(this);
    const options = this.opts<Options & CommonOptions>();
    const named = this.getOptionValueSource("tenant") === "cli" ? options.tenant : undefined;
    const { RemoteClient } = await import("./client/remote.ts");
    await act(new RemoteClient(OZ0_URL, OZ0_TOKEN?.trim(), named), options, ...(this.processedArgs as Args));
  };
}

/** As `withClient`, for a command that is about this machine and so needs the open tenant. */
export function withLocalClient<Options = object, Args extends unknown[] = string[]>(
  act: Act<LocalClient, Options, Args>,
) {
  return async function (this: Command): Promise<void> {
    if (process.env.OZ0_URL) {
      const name = this.parent?.parent ? `${this.parent.name()} ${this.name()}` : this.name();
      throw new UsageError(
        `oz0 ${name} works only on the machine that it runs on, and OZ0_URL is set. Run it on the node, or unset OZ0_URL.`,
      );
    }
    const options = this.opts<Options & CommonOptions>();
    const tenant = await (await import("../tenant.ts")).openTenant(options.tenant);
    try {
      await act(new LocalClient(tenant), options, ...(this.processedArgs as Args));
    } finally {
      await tenant.store.close();
    }
  };
}

export function addRemove(parent: Command, what: string, remove: Operation<{ name: string }>): void {
  command(parent, "remove <name>", `remove the ${what} of that name`).action(
    withClient<object, [string]>(async (client, options, name) => {
      show(options, await client.call(remove, { name }), `Removed the ${what} ${name}.`);
    }),
  );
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

export function parseTenant(name: string): string {
  if (isName(name)) return name;
  throw new InvalidArgumentError(NAME_RULE);
}
