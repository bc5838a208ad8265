import type { ToolPolicy } from "@oz0/plugin-manifest/light";
import type { Command } from "commander";
import { removePolicy, setPolicy, showPolicy } from "../../control/operations/policy.ts";
import { command, type CommonOptions, withClient } from "../action.ts";
import { show, warnOf } from "../view/output.ts";

export function addPolicy(program: Command): void {
  const policy = program
    .command("policy")
    .description("the tenant's tool policy, which no plugin or flag overrides");

  command(
    policy,
    "set <file>",
    "replace it with a YAML file of allow, deny and requires_approval globs",
  ).action(
    withClient<object, [string]>(async (client, options, file) => {
      const set = await client.call(setPolicy, client.source(file));
      warnOf(set.warnings);
      print(options, set.policy);
    }),
  );

  command(policy, "list", "show it").action(
    withClient(async (client, options) => print(options, await client.call(showPolicy, {}))),
  );

  command(policy, "remove", "remove it").action(
    withClient(async (client, options) => print(options, await client.call(removePolicy, {}))),
  );
}

function print(options: CommonOptions, policy: ToolPolicy | null): void {
  const lines = Object.entries(policy ?? {}).map(([list, globs]) => `${list}: ${JSON.stringify(globs)}`);
  show(options, policy, lines.join("\n") || "There is no tool policy. Set one with oz0 policy set FILE.");
}
