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
    .action(serve);
}

async function serve(this: Command, agent: string, flags: AcpFlags): Promise<void> {
  if (flags.printConfig) {
    const { zedConfig } = await import("../../editor/zed-config.ts");
    const print = async () => show({ json: true }, zedConfig(process.argv.slice(2), agent), "");
    return withLocalClient(print).call(this);
  }
  if (process.stdin.isTTY)
    throw new UsageError(`An editor starts this command. For its entry, add --print-config zed.`);
  const { serveEditor, serveFailure } = await import("../../editor/serve-editor.ts");
  let isOpen = false;
  try {
    await withLocalClient((caller) => {
      isOpen = true;
      const request = { agent, ...readJobFlags(caller, flags) };
      return serveEditor({ caller, request, onApproval: flags.onApproval });
    }).call(this);
  } catch (error) {
    if (!isOpen) await serveFailure(error);
    throw error;
  }
}
