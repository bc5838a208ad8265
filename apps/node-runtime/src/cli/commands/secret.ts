import type { Command } from "commander";
import { checkSecretName } from "../../control/names.ts";
import { listSecrets, removeSecret, setSecret } from "../../control/operations/secrets.ts";
import { addRemove, command, withClient } from "../action.ts";
import { show, showList } from "../view/output.ts";

export function addSecret(program: Command): void {
  const secret = program.command("secret").description("keep API keys and tokens, encrypted");

  command(secret, "set <name>", "store a secret from a hidden prompt or standard input").action(
    withClient<object, [string]>(async (client, options, name) => {
      checkSecretName(name);
      const { readHidden, readStdin } = await import("../read-input.ts");
      const value = await (process.stdin.isTTY ? readHidden(`${name} (not shown): `) : readStdin(name));
      show(options, await client.call(setSecret, { name, value }), `Stored ${name}.`);
    }),
  );

  command(secret, "list", "list the names of the stored secrets").action(
    withClient(async (client, options) => {
      const rows = await client.call(listSecrets, {});
      showList(options, rows, "No secrets are stored. Add one with oz0 secret set NAME.", {
        SECRET: (row) => row.name,
      });
    }),
  );

  addRemove(secret, "secret", removeSecret);
}
