import { type Command, InvalidArgumentError, Option } from "commander";
import { isName, NAME_RULE } from "../control/names.ts";
import type { Operation } from "../control/operation.ts";
import { UsageError } from "../usage-error.ts";
import type { Client } from "./client/client.ts";
import { DEFAULT_TENANT, usingClient, usingLocalClient } from "./client/connect.ts";
import type { LocalClient } from "./client/local.ts";
import { pathOf } from "./examples.ts";
import { show } from "./view/output.ts";

export interface CommonOptions {
  tenant: string;
  json?: boolean;
}

/** Adds a subcommand with the options that every command has. */
export function command(parent: Command, usage: string, description: string): Command {
  return parent
    .command(usage)
    .description(description)
    .addOption(tenantOption())
    .option("--json", "print JSON");
}

export const tenantOption = () =>
  new Option("--tenant <name>", "whose settings and jobs to use")
    .argParser(parseTenant)
    .default(DEFAULT_TENANT);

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
    const options = this.opts<Options & CommonOptions>();
    const named = this.getOptionValueSource("tenant") === "default" ? undefined : options.tenant;
    await usingClient(named, (client) => act(client, options, ...(this.processedArgs as Args)));
  };
}

/** As `withClient`, for a command that is about this machine and so needs the open tenant. */
export function withLocalClient<Options = object, Args extends unknown[] = string[]>(
  act: Act<LocalClient, Options, Args>,
) {
  return async function (this: Command): Promise<void> {
    if (process.env.OZ0_URL) {
      throw new UsageError(
        `${pathOf(this)} works only on the machine that it runs on, and OZ0_URL is set. Run it on the node, or unset OZ0_URL.`,
      );
    }
    const options = this.opts<Options & CommonOptions>();
    await usingLocalClient(options.tenant, (client) => act(client, options, ...(this.processedArgs as Args)));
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
