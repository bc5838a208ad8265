import type { Command } from "commander";
import { POLICY, type Tenant } from "../../tenant.ts";
import { command, type CommonOptions, withTenant } from "../action.ts";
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
    withTenant<object, [string]>(async (tenant, options, file) => {
      warnOf(await (await import("../../control/policy.ts")).setPolicy(tenant, file));
      await showPolicy(tenant, options);
    }),
  );

  command(policy, "list", "show it").action(withTenant(showPolicy));

  command(policy, "remove", "remove it").action(
    withTenant(async (tenant, options) => {
      await tenant.policies.remove(POLICY);
      await showPolicy(tenant, options);
    }),
  );
}

async function showPolicy(tenant: Tenant, options: CommonOptions): Promise<void> {
  const policy = await tenant.policies.get(POLICY);
  const lines = Object.entries(policy ?? {}).map(([list, globs]) => `${list}: ${JSON.stringify(globs)}`);
  show(
    options,
    policy ?? null,
    lines.join("\n") || "There is no tool policy. Set one with oz0 policy set FILE.",
  );
}
