import { Command } from "commander";
import { version } from "../version.ts";
import { describeExamples } from "./examples.ts";

type AddCommand = (program: Command) => void;

const commands: Record<string, () => Promise<AddCommand>> = {
  demo: async () => (await import("./commands/demo.ts")).addDemo,
  run: async () => (await import("./commands/run.ts")).addRun,
  acp: async () => (await import("./commands/acp.ts")).addAcp,
  job: async () => (await import("./commands/job.ts")).addJob,
  approvals: async () => (await import("./commands/approvals.ts")).addApprovals,
  routine: async () => (await import("./commands/routine.ts")).addRoutine,
  provider: async () => (await import("./commands/provider.ts")).addProvider,
  secret: async () => (await import("./commands/secret.ts")).addSecret,
  alias: async () => (await import("./commands/alias.ts")).addAlias,
  quota: async () => (await import("./commands/quota.ts")).addQuota,
  "kill-switch": async () => (await import("./commands/kill-switch.ts")).addKillSwitch,
  spend: async () => (await import("./commands/spend.ts")).addSpend,
  policy: async () => (await import("./commands/policy.ts")).addPolicy,
  event: async () => (await import("./commands/event.ts")).addEvent,
  serve: async () => (await import("./commands/serve.ts")).addServe,
  token: async () => (await import("./commands/token.ts")).addToken,
  webhook: async () => (await import("./commands/webhook.ts")).addWebhook,
  doctor: async () => (await import("./commands/doctor.ts")).addDoctor,
  plugin: async () => (await import("./commands/plugin.ts")).addPlugin,
  node: async () => (await import("./commands/node.ts")).addNode,
  store: async () => (await import("./commands/store.ts")).addStore,
  harness: async () => (await import("./commands/harness.ts")).addHarness,
  completion: async () => (await import("./commands/completion.ts")).addCompletion,
  complete: async () => (await import("./commands/complete.ts")).addComplete,
};

/** The command line. When its first word names a command, only that command's code is loaded. */
export async function buildProgram(firstWord = ""): Promise<Command> {
  const program = new Command("oz0")
    .description("Runs coding agents as sandboxed, metered jobs, with every tool call decided first.")
    .version(version)
    .showHelpAfterError("Add --help to see how it is used.")
    .addHelpText("afterAll", ({ command }) => describeExamples(command))
    .exitOverride();
  if (firstWord === "--version" || firstWord === "-V") return program;
  const wanted = Object.hasOwn(commands, firstWord) ? [commands[firstWord]!] : Object.values(commands);
  for (const add of await Promise.all(wanted.map((load) => load()))) add(program);
  return program;
}
