import type { KillSwitch, Scope } from "@oz0/job-store";
import { describeScope } from "@oz0/printable";
import type { Command } from "commander";
import { listKillSwitches, setKillSwitch } from "../../control/operations/caps.ts";
import { command, type CommonOptions, withClient } from "../action.ts";
import { show, warn } from "../view/output.ts";

export function addKillSwitch(program: Command): void {
  const killSwitch = program
    .command("kill-switch")
    .description("stop jobs and their model calls, in every process");
  const addTurn = (name: "on" | "off", description: string) =>
    command(killSwitch, name, description)
      .option("--agent <name>", "only this agent")
      .option("--provider <name>", "only this provider")
      .action(
        withClient<Scope>(async (client, options) => {
          const { agent, provider } = options;
          const { switches, warnings } = await client.call(setKillSwitch, {
            on: name === "on",
            agent,
            provider,
          });
          warnings.forEach(warn);
          showSwitches(options, switches);
        }),
      );

  addTurn("on", "abort the calls in flight, fail the jobs, and refuse new ones");
  addTurn("off", "lift the switch that has exactly this scope");

  command(killSwitch, "list", "list the switches that are on").action(
    withClient(async (client, options) => showSwitches(options, await client.call(listKillSwitches, {}))),
  );
}

function showSwitches(options: CommonOptions, switches: KillSwitch[]): void {
  const lines = switches.map((on) => `The kill switch is on for ${describeScope(on)}, since ${on.since}.`);
  show(options, switches, lines.join("\n") || "No kill switch is on.");
}
