import type { Command } from "commander";
import { checkSecretName, removeSecret, setSecret } from "../../control/secrets.ts";
import { addRemove, command, withTenant } from "../action.ts";
import { show, showList } from "../view/output.ts";

export function addSecret(program: Command): void {
  const secret = program.command("secret").description("keep API keys and tokens, encrypted");

  command(secret, "set <name>", "store a secret from a hidden prompt or standard input").action(
    withTenant<object, [string]>(async (tenant, options, name) => {
      checkSecretName(name);
      const { readHidden, readStdin } = await import("../read-input.ts");
      await setSecret(
        tenant,
        name,
        await (process.stdin.isTTY ? readHidden(`${name} (not shown): `) : readStdin()),
      );
      show(options, { name }, `Stored ${name}.`);
    }),
  );

  command(secret, "list", "list the names of the stored secrets").action(
    withTenant(async (tenant, options) => {
      const rows = (await tenant.secrets.names()).map((name) => ({ name }));
      showList(options, rows, "No secrets are stored. Add one with oz0 secret set NAME.", {
        SECRET: (row) => row.name,
      });
    }),
  );

  addRemove(secret, "secret", removeSecret);
}
