import type { Scope } from "@oz0/job-store";
import type { Command } from "commander";
import { checkScope, strangersIn } from "../../control/caps.ts";
import type { Tenant } from "../../tenant.ts";
import { command, type CommonOptions, withTenant } from "../action.ts";
import { show, warn } from "../view/output.ts";
import { describeScope } from "../view/style.ts";

export function addKillSwitch(program: Command): void {
  const killSwitch = program
    .command("kill-switch")
    .description("stop jobs and their model calls, in every process");
  const scoped = (name: string, description: string) =>
    command(killSwitch, name, description)
      .option("--agent <name>", "only this agent")
      .option("--provider <name>", "only this provider");

  scoped("on", "abort the calls in flight, fail the jobs, and refuse new ones").action(
    withTenant<Scope>(async (tenant, options) => {
      await tenant.killSwitches.on(checkScope(options));
      for (const stranger of await strangersIn(tenant, options)) warn(`${stranger} Check its spelling.`);
      await showSwitches(tenant, options);
    }),
  );

  scoped("off", "lift the switch that has exactly this scope").action(
    withTenant<Scope>(async (tenant, options) => {
      await tenant.killSwitches.off(checkScope(options));
      await showSwitches(tenant, options);
    }),
  );

  command(killSwitch, "list", "list the switches that are on").action(withTenant(showSwitches));
}

async function showSwitches(tenant: Tenant, options: CommonOptions): Promise<void> {
  const switches = await tenant.killSwitches.list();
  const lines = switches.map((on) => `The kill switch is on for ${describeScope(on)}, since ${on.since}.`);
  show(options, switches, lines.join("\n") || "No kill switch is on.");
}
