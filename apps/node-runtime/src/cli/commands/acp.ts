import { type Command, Option } from "commander";
import { type ApprovalMode, approvalModes } from "../../job/spec.ts";
import { UsageError } from "../../usage-error.ts";
import { command, withLocalClient } from "../action.ts";
import { addJobFlags, type JobFlags, readJobFlags } from "../job-flags.ts";
import { show } from "../view/output.ts";

interface AcpFlags extends JobFlags {
  onApproval: ApprovalMode;
  printConfig?: "zed";
}

export function addAcp(program: Command): void {
  addJobFlags(command(program, "acp <agent>", "serve an agent to an editor over ACP; each thread is a job"))
    .addOption(
      new Option("--on-approval <mode>", "what to do when a person is needed; only ask turns to the editor")
        .choices(approvalModes)
        .default("ask"),
    )
    .addOption(new Option("--print-config <editor>", "print the editor's entry and exit").choices(["zed"]))
    .action(
      withLocalClient<AcpFlags, [string]>(async (caller, flags, agent) => {
        if (flags.printConfig) {
          const { zedConfig } = await import("../../editor/zed-config.ts");
          return show({ json: true }, zedConfig(process.argv.slice(2), agent), "");
        }
        if (process.stdin.isTTY) {
          throw new UsageError(`An editor starts this command. For its entry, add --print-config zed.`);
        }
        const { serveEditor } = await import("../../editor/serve-editor.ts");
        const request = { agent, ...readJobFlags(caller, flags) };
        await serveEditor({ caller, request, onApproval: flags.onApproval });
      }),
    );
}
