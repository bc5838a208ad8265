import type { Command } from "commander";
import { removeAlias, setAlias } from "../../control/models.ts";
import { addRemove, command, withTenant } from "../action.ts";
import { show, showList } from "../view/output.ts";

export function addAlias(program: Command): void {
  const alias = program.command("alias").description("name models, so that agents need not");

  command(alias, "set <name> <provider/model>", "point an alias at a model").action(
    withTenant<object, [string, string]>(async (tenant, options, name, model) => {
      await setAlias(tenant, name, model);
      show(options, { name, model }, `${name} is ${model}.`);
    }),
  );

  command(alias, "list", "list the aliases").action(
    withTenant(async (tenant, options) => {
      const rows = [...(await tenant.aliases.list())].map(([name, model]) => ({ name, model }));
      showList(options, rows, "No aliases yet. Add one with oz0 alias set NAME PROVIDER/MODEL.", {
        ALIAS: (row) => row.name,
        MODEL: (row) => row.model,
      });
    }),
  );

  addRemove(alias, "alias", removeAlias);
}
