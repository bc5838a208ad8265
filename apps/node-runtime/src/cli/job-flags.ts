import { type Command, Option } from "commander";
import type { JobRequest } from "../control/starting/create-job.ts";
import { approvalModes } from "../job/spec.ts";
import { collect, parseUsd } from "./action.ts";
import type { Client } from "./client/client.ts";

export interface JobFlags {
  model?: string;
  plugin?: string;
  maxCost?: number;
  allowHost?: string[];
  shadow?: boolean;
  sandbox: boolean;
  trustRepo?: boolean;
}

export const onApprovalOption = () =>
  new Option(
    "--on-approval <mode>",
    "what to do when a person is needed (default: ask at a terminal, else wait)",
  ).choices(approvalModes);

export const shadowOption = () =>
  new Option("--shadow", "change nothing, and list what the agent would have done");

/** The flags that say how a job is made, wherever its prompts come from. */
export function addJobFlags(command: Command): Command {
  return command
    .option("--model <provider/model>", "the model, or an alias, in place of the agent's")
    .option("--plugin <dir>", "a plugin to use for this job alone")
    .option("--max-cost <usd>", "the job's budget, in place of the agent's", parseUsd)
    .option("--allow-host <host>", "a host that the sandbox may reach; repeat for more", collect)
    .addOption(shadowOption())
    .option("--no-sandbox", "run the agent unconfined, with your own access to files and the network")
    .option("--trust-repo", "with --no-sandbox: let the repository's own agent settings take effect");
}

export function readJobFlags(client: Client, flags: JobFlags): Omit<JobRequest, "agent" | "prompt" | "cwd"> {
  return {
    model: flags.model,
    plugin: flags.plugin === undefined ? undefined : client.source(flags.plugin),
    max_cost: flags.maxCost,
    allow_hosts: flags.allowHost,
    shadow: flags.shadow,
    sandbox: flags.sandbox,
    trust_repo: flags.trustRepo,
  };
}
