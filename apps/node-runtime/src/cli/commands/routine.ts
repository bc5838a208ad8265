import type { Command } from "commander";
import { fireRoutine, listRoutines } from "../../control/operations/routines.ts";
import type { ApprovalMode } from "../../job/spec.ts";
import { command, withClient } from "../action.ts";
import { LocalClient } from "../client/local.ts";
import { onApprovalOption, shadowOption } from "../job-flags.ts";
import { showList, warn } from "../view/output.ts";

interface FireFlags {
  model?: string;
  onApproval?: ApprovalMode;
  shadow?: boolean;
  sandbox: boolean;
  trustRepo?: boolean;
}

export function addRoutine(program: Command): void {
  const routine = program.command("routine").description("see and run the routines of your plugins");

  command(routine, "list", "list the routines").action(
    withClient(async (client, options) => {
      const routines = await client.call(listRoutines, {});
      showList(options, routines, "No routines yet. Add a plugin that has one with oz0 plugin add DIR.", {
        ROUTINE: (row) => row.name,
        AGENT: (row) => row.agent,
        SCHEDULE: (row) => (row.schedule ? `${row.schedule} ${row.timezone ?? ""}` : "by hand"),
        TOOLS: (row) => row.tools.join(", "),
        "LAST FIRE": (row) => row.last_job ?? "-",
      });
      for (const { name, problem } of routines) if (problem && !options.json) warn(`${name}: ${problem}`);
    }),
  );

  command(routine, "fire <name>", "run a routine now; one that names no cwd works in this folder")
    .option("--model <provider/model>", "the model, or an alias, in place of the agent's")
    .addOption(onApprovalOption())
    .addOption(shadowOption())
    .option("--no-sandbox", "as for oz0 run")
    .option("--trust-repo", "as for oz0 run")
    .action(
      withClient<FireFlags, [string]>(async (client, flags, name) => {
        const { attach, chooseApprovalMode, modeOnNode } = await import("../attach.ts");
        const onApproval = chooseApprovalMode(flags.onApproval, false);
        const { model, shadow, sandbox } = flags;
        const request = { model, shadow, sandbox, trust_repo: flags.trustRepo };
        const { id } =
          client instanceof LocalClient
            ? await (
                await import("../../control/starting/fire-routine.ts")
              ).fireRoutine(client.tenant, name, { ...request, default_cwd: process.cwd() })
            : await client.call(fireRoutine, { name, ...request, on_approval: modeOnNode(onApproval) });
        await attach(client, id, 0, { onApproval, json: flags.json });
      }),
    );
}
