import { randomBytes } from "node:crypto";
import { type Command, Option } from "commander";
import { checkName } from "../../control/names.ts";
import { type Role, roles } from "../../control/operation.ts";
import { listTokens, removeToken } from "../../control/operations/tokens.ts";
import { UsageError } from "../../usage-error.ts";
import { addRemove, command, withClient, withLocalClient } from "../action.ts";
import { parseTimeSpan } from "../parse-time-span.ts";
import { show, showList, toSeconds, warn } from "../view/output.ts";

export function addToken(program: Command): void {
  const token = program.command("token").description("let people and programs use a node's HTTP API");

  command(token, "create", "make a token for the tenant, and print it this once")
    .addOption(new Option("--role <role>", "what it may do").choices(roles).makeOptionMandatory())
    .option("--name <name>", "who holds it, as its decisions will record")
    .option(
      "--expires <time>",
      "how long it lasts, such as 12h or 90d (default: until it is removed)",
      parseTimeSpan,
    )
    .action(
      withLocalClient<{ role: Role; name?: string; expires?: number }>(
        async ({ tenant, tenantFlag }, options) => {
          const { role, name = `${role}-${randomBytes(3).toString("hex")}` } = options;
          const holder = { tenant: tenant.name, name: checkName("a token", name), role };
          if (options.expires === 0)
            throw new UsageError("That token would have expired already. Give more time.");
          const expiry = options.expires === undefined ? null : new Date(Date.now() + options.expires);
          const token = await tenant.store.tokens.create(holder, expiry?.getTime());
          if (!token) {
            throw new UsageError(
              `A token is named ${name} already. Choose another --name, or run: oz0 token remove ${name}${tenantFlag}`,
            );
          }
          show(options, { ...holder, expires_at: expiry?.toISOString() ?? null, token }, token);
          if (!options.json) warn(`That is the ${role} token ${name}. Keep it now: only its hash is stored.`);
        },
      ),
    );

  command(token, "list", "list the tokens").action(
    withClient(async (client, options) => {
      showList(options, await client.call(listTokens, {}), "No tokens yet. Make one with oz0 token create.", {
        TOKEN: (row) => row.name,
        ROLE: (row) => row.role,
        CREATED: (row) => toSeconds(row.created_at),
        EXPIRES: ({ expires_at: time }) =>
          time === null ? "never" : `${toSeconds(time)}${Date.parse(time) <= Date.now() ? " (expired)" : ""}`,
      });
    }),
  );

  addRemove(token, "token", removeToken);
}
