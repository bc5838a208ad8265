import { spawn } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { script, step } from "@oz0/fake-acp";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { commitAll, git } from "./support/git.ts";
import { examplesIn, pages, withEveryOption } from "./support/manual.ts";
import { serve } from "./support/node.ts";
import { createAgentWorld, installOnce } from "./support/real-agents.ts";
import { lacks } from "./support/terminal.ts";
import { call } from "./support/tools.ts";
import { Oz0, PROVIDER_KEY, putOnPath } from "./support/world.ts";

/** An example with one of these needs more than a test has. manual.test.ts still parses its oz0 commands. */
const needsMore = [
  /^(sudo|npm|docker|systemctl|enox|acpx|suzent-acp) /m,
  /^export OZ0_(DATABASE_URL|TEMPORAL)/m,
  // These install another agent, which has a test of its own.
  /--plugin examples\//,
  /^oz0 node (drain|remove) /m,
  // It would never end.
  /^oz0 serve(?!.*&$)/m,
];

const runnable = examplesIn("sh").filter(({ text }) => !needsMore.some((pattern) => pattern.test(text)));
const byPage = pages
  .map(({ page }) => ({ page, examples: runnable.filter((example) => example.page === page) }))
  .filter(({ examples }) => examples.length > 0);

beforeAll(async () => {
  for (const name of ["goose", "codex", "gemini"]) await installOnce(name);
});

test.skipIf(["curl", "jq"].some(lacks)).for(byPage)(
  "the shell examples of $page run (needs curl and jq)",
  async ({ examples }) => {
    const reader = await createReader();
    for (const { text, title } of examples) {
      const { code, stdout, stderr } = await shell(reader, await fillIn(reader, text));
      expect(code, `${title}\n${stdout}${stderr}`).toBe(0);
    }
  },
);

test("the demo prints what the README shows", async () => {
  const shown = examplesIn("text").find(({ page }) => page === "README.md")!.text;
  const { stdout } = await shell(await createReader(), "oz0 demo");
  const general = (text: string) => text.replace(/job_\w+|\S+oz0-demo-\w+/g, "…");
  let rest = general(stdout);
  for (const line of general(shown).split("\n")) {
    expect(rest).toContain(line);
    rest = rest.slice(rest.indexOf(line));
  }
});

type Reader = Awaited<ReturnType<typeof createReader>>;

/** A user in a repository, for whom `openai` is the scripted model, and whose other requests go nowhere. */
async function createReader() {
  const agent = { tools: ["oz.ask_user"], harness: { requires_approval: ["execute"] } };
  const world = await createAgentWorld("goose", { model: () => "Done.", agent });
  putOnPath(world);
  world.write({ "README.md": "A shop.\n" });
  commitAll(world.workdir);
  Object.assign(world.env, {
    OPENAI_API_KEY: PROVIDER_KEY,
    TMPDIR: world.root,
    HTTPS_PROXY: "http://127.0.0.1:1",
  });
  await world.json(
    "provider",
    "set",
    "openai",
    "--preset=openai",
    `--base-url=${world.model.baseUrl("openai-chat")}`,
  );
  await world.json("alias", "set", "coding", "openai/gpt-5");
  return world;
}

function shell({ workdir, env }: Reader, text: string): Promise<Oz0> {
  const bash = new Oz0(spawn("bash", ["-e", "-o", "pipefail", "-c", text], { cwd: workdir, env }));
  onTestFinished(() => void bash.child.kill("SIGKILL"));
  return bash.finish();
}

/** Puts in what a reader would: a key, a real id, a repository of their own. */
async function fillIn(reader: Reader, example: string): Promise<string> {
  let text = withEveryOption(example)
    .replace(/_KEY=…/g, `_KEY=${PROVIDER_KEY}`)
    .replace(/^oz0 secret set /gm, `echo ${PROVIDER_KEY} | $&`)
    .replaceAll("/srv/shop", reader.workdir)
    // It takes a minute, and each agent's verification has a test of its own.
    .replace(/^oz0 harness verify .*/gm, "");

  const remote = /https:\/\/git\.example\.com\/[\w./-]+/g;
  if (remote.test(text)) {
    const bare = mkdtempSync(join(reader.root, "remote-"));
    git(reader.workdir, "clone", "--quiet", "--bare", ".", bare);
    git(bare, "branch", "--force", "--move", "main");
    text = text.replace(remote, `file://${bare}`);
  }
  if (/^oz0 serve.*&$/m.test(text)) {
    const { host } = new URL((await serve(reader)).url);
    text = text
      .replace(/^oz0 serve.*&$/m, "")
      .replaceAll("127.0.0.1:7400", host)
      .replace("curl ", "curl --fail-with-body ");
  }
  const job = /\bjob_(…|[0-9a-f]{12})|\bJOB\b/g;
  if (job.test(text)) {
    await reader.run(script(step.shell("date >> made")), "--on-approval=allow");
    text = text.replace(job, `$(oz0 job list --json | jq -r '.[0].id')`);
  }
  for (const [line, id] of text.matchAll(/^.*\b(ask_(?:…|[0-9a-f]{12})).*/gm))
    text = text.replace(id!, await openApproval(reader, line));
  return text;
}

/** Starts a job that waits for the kind of answer that this line gives. */
async function openApproval(reader: Reader, line: string): Promise<string> {
  const [steps, ...flags] = line.includes("--usd")
    ? [step.model(), "--max-cost=0"]
    : [line.includes(" answer ") ? call("oz.ask_user", { question: "Colour?" }) : step.shell("git status")];
  const run = reader.startRun(
    "coder",
    script(steps),
    `--cwd=${mkdtempSync(join(reader.root, "work-"))}`,
    ...flags,
  );
  return (await run.waitFor("approval.requested")).approval;
}
