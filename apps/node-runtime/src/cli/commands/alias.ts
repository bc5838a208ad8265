import type { Command } from "commander";
import { listAliases, removeAlias, setAlias } from "../../control/operations/aliases.ts";
import { addRemove, command, withClient } from "../action.ts";
import { show, showList } from "../view/output.ts";

export function addAlias(program: Command): void {
  const alias = program.command("alias").description("name models, so that agents need not");

  command(alias, "set <name> <provider/model>", "point an alias at a model").action(
    withClient<object, [string, string]>(async (client, options, name, model) => {
      show(options, await client.call(setAlias, { name, model }), `${name} is ${model}.`);
    }),
  );

  command(alias, "list", "list the aliases").action(
    withClient(async (client, options) => {
      const rows = await client.call(listAliases, {});
      showList(options, rows, "No aliases yet. Add one with oz0 alias set NAME PROVIDER/MODEL.", {
        ALIAS: (row) => row.name,
        MODEL: (row) => row.model,
      });
    }),
  );

  addRemove(alias, "alias", removeAlias);
}
