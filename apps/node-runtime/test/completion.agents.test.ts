import { createServer } from "node:net";
import { once } from "node:events";
import { script, step } from "@oz0/fake-acp";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "./support/node.ts";
import { lacks, lacksTmux, openTerminal } from "./support/terminal.ts";
import { createWorld, eventually, putOnPath, type World, writeFiles } from "./support/world.ts";

const startUpFiles = {
  bash: { ".bashrc": `PS1='% '; eval "$(oz0 completion bash)"` },
  zsh: { ".zshrc": `PS1='%% '; autoload compinit; compinit -u; eval "$(oz0 completion zsh)"` },
  fish: {
    ".config/fish/config.fish": `function fish_prompt; echo '% '; end
      set fish_autosuggestion_enabled 0; oz0 completion fish | source`,
    // Or fish starts to read every manual page.
    ".local/share/fish/generated_completions/none": "",
  },
};
const trap = "$(touch sprung) `touch sprung`; a:b";

for (const [shell, files] of Object.entries(startUpFiles)) {
  test.skipIf(lacksTmux || lacks(shell))(`Tab completes in ${shell} (needs it and tmux)`, async () => {
    const world = await createWorld();
    putOnPath(world);
    writeFiles(world.home, files);
    world.write({ "my rules/oz0-plugin.yaml": "" });
    await world.json(
      "provider",
      "set",
      "test",
      "--price",
      "qwen3:8b=0/0",
      "--price",
      "x$(touch${IFS}sprung)=0/0",
    );
    await world.setProvider("openai-chat", "--tenant=acme");
    const acme = await world.run(trap, "--tenant=acme");
    const jobs = [await world.run(trap), await world.run(trap)].map(({ job }) => job);

    const terminal = openTerminal(world, shell, "-i");
    const line = () =>
      terminal
        .screen()
        .trimEnd()
        .split("\n")
        .findLast((row) => row.startsWith("%"));
    const clear = async () => {
      terminal.press("C-u", "C-l");
      await eventually(() => expect(line()?.trim()).toBe("%"));
    };
    await terminal.shows(/^%/m);
    for (const [typed, completed] of [
      ["appr", "approvals !"],
      ["job se", "job send !"],
      ["run goo", "run goose !"],
      ["spend --by mo", "spend --by model !"],
      ["spend --by=mo", "spend --by=model !"],
      ["run goose '$(touch sprung)' --max", "run goose '$(touch sprung)' --max-cost !"],
      ["run goose --model=open", "run goose --model=openai/!"],
      ["alias set quick test/qwen3:", "alias set quick test/qwen3:8b !"],
      ["run goose --plugin my", "run goose --plugin my\\ rules/!"],
      ["run goose --plugin=my", "run goose --plugin=my\\ rules/!"],
      ["--tenant acme job diff j", `--tenant acme job diff ${acme.job} !`],
    ]) {
      // A key after the Tab shows whether it added a space.
      terminal.press("-l", `oz0 ${typed}\t`);
      await eventually(() => expect(line()).toContain(completed!.replace(/ ?!$/, "")));
      terminal.press("-l", "!");
      await eventually(() => expect(line()?.trimEnd()).toBe(`% oz0 ${completed}`));
      await clear();
    }

    // With nothing left that the ids share, Tab lists them.
    const shared = jobs[0]!.slice(
      0,
      jobs[0]!.split("").findIndex((letter, index) => letter !== jobs[1]![index]),
    );
    terminal.press("-l", `oz0 job undo ${shared}${shell === "bash" ? "\t\t" : "\t"}`);
    for (const job of jobs) await terminal.shows(job);
    if (shell !== "bash") await terminal.shows(`succeeded: ${trap}`);
    expect(world.has("sprung")).toBe(false);
  });
}

async function suggest(world: World, line: string): Promise<string[]> {
  const { code, stdout, stderr } = await world.oz0("complete", "--", ...line.split(" "));
  expect(code, stderr).toBe(0);
  return stdout
    .split("\n")
    .slice(0, -1)
    .map((row) => row.split("\t")[0]!);
}

test("what is stored is suggested, here and from a node, unless it would need quotes", async () => {
  const world = await createWorld({ agent: { harness: { requires_approval: ["execute"] } } });
  await world.json("plugin", "add", world.plugin);
  await world.json("provider", "set", "test", "--price", "plain=0/0", "--price", "a;b=0/0");
  const { approval } = await world.startRun(script(step.shell("true"))).waitFor("approval.requested");
  const expected = {
    "approvals deny ": [approval],
    "acp co": ["coder", "codex"],
    "harness verify p": ["puppet"],
    "kill-switch on --provider t": ["test"],
    "run coder Hi --model t": ["test/", "test/plain"],
    "provider set local --format openai-chat openai-r": ["openai-responses"],
    "plugin remove t": ["team"],
    "run coder ": [],
    "job list ": [],
    "help job u": ["undo"],
  };
  const check = async () => {
    // On a busy machine a Tab may run out of patience.
    for (const [line, values] of Object.entries(expected))
      await eventually(async () => expect(await suggest(world, line), line).toEqual(values));
  };
  await check();

  const node = await serve(world);
  Object.assign(world.env, {
    OZ0_URL: node.url,
    OZ0_TOKEN: node.admin.token,
    OZ0_HOME: `${world.root}/unused`,
  });
  await check();
});

test("a node that never answers does not freeze the shell", async () => {
  const world = await createWorld();
  const silent = createServer((socket) => socket.resume().on("error", () => {})).listen(0, "127.0.0.1");
  onTestFinished(() => void silent.close());
  await once(silent, "listening");
  const { port } = silent.address() as { port: number };
  Object.assign(world.env, { OZ0_URL: `http://127.0.0.1:${port}`, OZ0_TOKEN: "any" });
  expect(await suggest(world, "job diff ")).toEqual([]);
});
