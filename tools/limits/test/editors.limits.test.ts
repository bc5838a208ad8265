import { once } from "node:events";
import { script, step } from "@oz0/fake-acp";
import { expect } from "vitest";
import { MiB } from "./support/cap.ts";
import { pour, times } from "./support/inputs.ts";
import { call, createCappedWorld, openEditor } from "./support/oz0.ts";
import { testLimits, type Trial } from "./support/page.ts";
import { startCappedBridge } from "./support/suzent.ts";

testLimits("Editors", {
  "A message": inBoth(({ child }) => {
    pour(child.stdin);
    return lastWords(child, /A message.*\n/);
  }),
  "Answers that the editor has not read": inBoth(({ child }) => {
    child.stdout.pause();
    // Each answer repeats the request's id.
    const request = JSON.stringify({ jsonrpc: "2.0", id: "x".repeat(MiB), method: "unknown" });
    pour(child.stdin, "", () => `${request}\n`);
    return lastWords(child, /The editor.*\n/);
  }),
  "Open sessions": inBoth(({ editor, cwd }, limit) =>
    firstRefusal(times(limit + 1, () => editor.newSession(cwd))),
  ),
  "Unanswered prompts": inBoth(async ({ editor, cwd }, limit) => {
    const session = await editor.newSession(cwd);
    return firstRefusal(times(10 * limit, () => editor.prompt(session, script(step.hang()))));
  }),
  async "An answer to a question, in `oz0 acp`"() {
    const world = await createCappedWorld({ agent: { tools: ["oz.ask_user"] } });
    const editor = await openEditor(world, { capabilities: { elicitation: { form: {} } } });
    const answers = ["x".repeat(30 * MiB), "Because."];
    editor.handlers["elicitation/create"] = () => ({
      action: "accept",
      content: { answer: answers.shift() },
    });
    await editor.prompt(
      await editor.newSession(world.workdir),
      script(call("oz.ask_user", { question: "Why?" })),
    );
    expect(editor.text()).toContain("Because.");
    return editor.text();
  },
});

type Program = Awaited<ReturnType<typeof startOz0 | typeof startSuzentAcp>>;

function inBoth(trial: (program: Program, limit: number) => Promise<string>): Trial {
  return async (limit) => {
    const refusal = await trial(await startOz0(), limit);
    expect(await trial(await startSuzentAcp(), limit)).toBe(refusal);
    return refusal;
  };
}

async function startOz0() {
  const world = await createCappedWorld();
  const editor = await openEditor(world);
  return { editor, child: editor.process.child, cwd: world.workdir };
}

async function startSuzentAcp() {
  const { suzent, editor, child, home } = await startCappedBridge();
  suzent.play(() => {});
  return { editor, child, cwd: home };
}

async function lastWords(child: Program["child"], words: RegExp): Promise<string> {
  const exited = once(child, "exit");
  let stderr = "";
  await new Promise((resolve) => {
    child.stderr
      .on("data", (text) => words.test((stderr += String(text))) && resolve(0))
      .on("close", resolve);
  });
  // The program cannot exit before what it has written is read.
  child.stdout.removeAllListeners("data").resume();
  expect(await exited, stderr).toEqual([1, null]);
  return words.exec(stderr)![0];
}

function firstRefusal(requests: Promise<unknown>[]): Promise<string> {
  return Promise.all(requests).then(
    () => "None was refused.",
    ({ message }: Error) => message,
  );
}
