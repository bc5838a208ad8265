import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { diagnoseSandbox } from "@oz0/sandbox";
import { startScriptedModel } from "@oz0/scripted-model";
import { attach } from "../cli/attach.ts";
import type { LocalClient } from "../cli/client/local.ts";
import { say, warn } from "../cli/view/output.ts";
import { createJob } from "../control/starting/create-job.ts";
import { setProvider } from "../control/money/providers.ts";
import { pluginFiles, repositoryFiles, script, task } from "./scenario.ts";

export async function runDemo(client: LocalClient, json: boolean | undefined): Promise<void> {
  const tell = json ? warn : say;
  const scratch = mkdtempSync(join(tmpdir(), "oz0-demo-"));
  const cwd = writeFolder(join(scratch, "shop"), repositoryFiles);
  const plugin = writeFolder(join(scratch, "plugin"), pluginFiles);
  const noSandbox = await diagnoseSandbox();

  tell("The real goose fixes a failing test in a scratch folder, under two rules. Its model is a script:");
  tell("no key is used and nothing is billed. The cost is what these calls would have cost on gpt-5.\n");
  const model = await startScriptedModel({ script });
  try {
    await setProvider(client.tenant, "scripted", {
      baseUrl: model.baseUrl("openai-chat"),
      formats: ["openai-chat"],
    });
    const request = {
      agent: "goose",
      prompt: task,
      model: "scripted/gpt-5",
      cwd,
      plugin: { path: plugin },
      sandbox: !noSandbox,
    };
    const { id } = await createJob(client, request);
    const status = await attach(client, id, 0, { onApproval: "deny", json });
    if (status !== "succeeded") return;
  } finally {
    await model.close();
  }

  if (noSandbox) tell(`\nThis ran without a sandbox. ${noSandbox.cause} ${noSandbox.remedy}`);
  tell("\nTo do the same in your own repository, go there with your key in OPENAI_API_KEY, and run:\n");
  const command = [
    process.execPath,
    process.argv[1]!,
    "run",
    "goose",
    "fix the failing test",
    "--model",
    "openai/gpt-5",
  ];
  tell(`  ${command.map(quote).join(" ")}${noSandbox ? " --no-sandbox" : ""}`);
}

function writeFolder(folder: string, files: Record<string, string>): string {
  mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

function quote(word: string): string {
  return /^[\w./@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
