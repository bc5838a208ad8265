import { script, step } from "@oz0/fake-acp";
import { expect } from "vitest";
import { MiB } from "./support/cap.ts";
import { pour, times } from "./support/inputs.ts";
import { call, createCappedWorld, eventually, openEditor } from "./support/oz0.ts";
import { testLimits, type Trial } from "./support/page.ts";
import { startCappedBridge } from "./support/suzent.ts";

testLimits("Editors", {
  "A message": inBoth(async ({ child, readStderr }) => {
    pour(child.stdin);
    await eventually(() => expect(child.exitCode).toBe(1));
    return /A message.*/.exec(await readStderr())![0];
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
  const readStderr = async () => (await editor.process.finish()).stderr;
  return { editor, child: editor.process.child, cwd: world.workdir, readStderr };
}

async function startSuzentAcp() {
  const { suzent, editor, child, home, stderr } = await startCappedBridge();
  suzent.play(() => {});
  return { editor, child, cwd: home, readStderr: () => stderr };
}

function firstRefusal(requests: Promise<unknown>[]): Promise<string> {
  return Promise.all(requests).then(
    () => "None was refused.",
    ({ message }: Error) => message,
  );
}
