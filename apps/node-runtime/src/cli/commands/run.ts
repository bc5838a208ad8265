import { resolve } from "node:path";
import type { Command } from "commander";
import type { JobRequest } from "../../control/starting/create-job.ts";
import type { ApprovalMode } from "../../job/spec.ts";
import { UsageError } from "../../usage-error.ts";
import { collect, command, withClient } from "../action.ts";
import { LocalClient } from "../client/local.ts";
import { addJobFlags, type JobFlags, onApprovalOption, readJobFlags } from "../job-flags.ts";
import { explainStrayPrompts, readPrompt } from "../prompt.ts";
import { warnOf } from "../view/output.ts";

interface RunFlags extends JobFlags {
  cwd?: string;
  repo?: string;
  repoSecret?: string;
  deliver?: string;
  onApproval?: ApprovalMode;
  detach?: boolean;
  label?: string[];
  idempotencyKey?: string;
}

export function addRun(program: Command): void {
  const description = "run an agent on a task; the prompt - is read from standard input";
  addJobFlags(explainStrayPrompts(command(program, "run <agent> [prompt]", description)))
    .option("--cwd <dir>", "the folder to work in (default: this one)")
    .option("--repo <git-url[#ref]>", "work in a fresh clone of a repository instead")
    .option("--repo-secret <name>", "the secret that holds a token for it, in place of your git credentials")
    .option("--deliver <branch>", "push the change to this branch if the job succeeds; ${job} is its id")
    .addOption(onApprovalOption())
    .option("--detach", "leave the job to oz0 serve: print its first event and return")
    .option(
      "--label <label>",
      "with --detach or OZ0_URL: a label that the node must have; repeat for more",
      collect,
    )
    .option("--idempotency-key <key>", "with --detach or OZ0_URL: the same key and request give the same job")
    .action(
      withClient<RunFlags, [string, string?]>(async (client, flags, agent, typed) => {
        if (/\s/.test(agent))
          throw new UsageError(
            'Name the agent before the prompt, as in: oz0 run goose "fix the failing test"',
          );
        const here = client instanceof LocalClient && !flags.detach;
        if (flags.detach && flags.onApproval === "ask")
          throw new UsageError("A detached job has no terminal to ask at. Leave out --on-approval ask.");
        if (here && flags.idempotencyKey !== undefined)
          throw new UsageError("--idempotency-key is for a job that a node runs. Add --detach.");
        if (here && flags.label) throw new UsageError("--label chooses among nodes. Add --detach.");
        const [{ createJob }, { attach, chooseApprovalMode, modeOnNode }] = await Promise.all([
          import("../../control/starting/create-job.ts"),
          import("../attach.ts"),
        ]);
        const { prompt, piped } = await readPrompt(typed);
        const onApproval = chooseApprovalMode(flags.onApproval, piped);
        const request: JobRequest = {
          agent,
          prompt,
          cwd: flags.repo === undefined ? resolve(flags.cwd ?? ".") : flags.cwd && resolve(flags.cwd),
          repo: flags.repo,
          repo_secret: flags.repoSecret,
          deliver: flags.deliver === undefined ? undefined : { branch: flags.deliver },
          ...readJobFlags(client, flags),
          on_approval: modeOnNode(onApproval),
          labels: flags.label,
          idempotency_key: flags.idempotencyKey,
        };
        const { id, warnings } = here
          ? await createJob(client, request)
          : await client.call((await import("../../control/operations/starting.ts")).createJob, request);
        warnOf(warnings);
        if (flags.detach) await (await import("../detach.ts")).showDetached(client, id, flags.json);
        else await attach(client, id, 0, { onApproval, json: flags.json });
      }),
    );
}
