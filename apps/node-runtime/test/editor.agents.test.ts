import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openEditor } from "./support/editor.ts";
import { createAgentWorld, harnessNames, installOnce, nodeFor } from "./support/real-agents.ts";
import { program } from "./support/world.ts";

const run = promisify(execFile);
const node24 = process.env.OZ0_TEST_NODE24;

describe.skipIf(!node24 && !process.env.CI)("acpx driving goose (needs Node 24 in OZ0_TEST_NODE24)", () => {
  let installed: string;

  beforeAll(async () => {
    if (!node24) throw new Error("Set OZ0_TEST_NODE24 to the path of Node 24, which acpx needs.");
    installed = mkdtempSync(join(tmpdir(), "acpx-"));
    const install = ["install", "--prefix", installed, "--ignore-scripts", "--loglevel=error", "acpx@0.19.1"];
    await Promise.all([run("npm", install), installOnce("goose")]);
  });
  afterAll(() => installed && rmSync(installed, { recursive: true }));

  async function openAcpx() {
    const world = await createAgentWorld("goose");
    const agent = [process.execPath, program, "acp", "strict", "--plugin", world.plugin].map(
      (word) => `"${word}"`,
    );
    const acpx = async (...args: string[]) => {
      const words = [join(installed, "node_modules/.bin/acpx"), "--agent", agent.join(" "), ...args];
      const {
        stdout,
        stderr,
        code = 0,
      } = await run(node24!, words, { cwd: world.workdir, env: world.env }).catch((failure) => failure);
      return { output: stdout + stderr, code };
    };
    return { world, acpx };
  }

  test("approves one command and refuses another", async () => {
    const { world, acpx } = await openAcpx();
    world.model.append(...world.calls("execute", { command: "touch approved" }), "Made it.");
    expect(await acpx("--approve-all", "--format", "quiet", "exec", "Make it.")).toMatchObject({
      output: expect.stringContaining("Made it."),
      code: 0,
    });
    world.model.append(...world.calls("execute", { command: "touch refused" }), "I may not.", "Understood.");
    expect((await acpx("--deny-all", "exec", "Make another.")).output).toContain("touch refused (failed)");
    expect([world.has("approved"), world.has("refused")]).toEqual([true, false]);
    expect(await world.json("job", "list")).toMatchObject([{ status: "succeeded" }, { status: "succeeded" }]);
  });

  test("fails with the model's error", async () => {
    const { world, acpx } = await openAcpx();
    world.model.append(...Array.from({ length: 8 }, () => ({ error: { status: 401, message: "Bad key." } })));
    const { output, code } = await acpx("exec", "Hello.");
    expect(output).toContain("ModelFailed");
    expect(code).not.toBe(0);
  });
});

for (const name of harnessNames) {
  describe.skipIf(!nodeFor(name))(nodeFor(name) ? name : `${name} (set OZ0_TEST_NODE24 to a Node 24)`, () => {
    beforeAll(() => installOnce(name));

    test("goes on after its first prompt was cancelled before any answer", async () => {
      const world = await createAgentWorld(name, { model: [{ hang: "before-headers" }, "Here now."] });
      const editor = await openEditor(world, { agent: "strict" });
      const id = await editor.newSession(world.workdir);
      const turn = editor.prompt(id, "Hello?");
      await world.model.waitForRequest(0);
      editor.notify("session/cancel", { sessionId: id });
      expect(await turn).toBe("cancelled");
      expect(await editor.prompt(id, "Hello again.")).toBe("end_turn");
      expect(editor.text()).toContain("Here now.");
      expect(world.model.requests.at(-1)!.text).toContain("Hello?");
    });

    test("shows an edit and a command in an editor, and remembers them after a restart", async () => {
      const world = await createAgentWorld(name);
      const path = world.path("notes.txt");
      world.write({ "notes.txt": "horse\n" });
      world.model.append(
        ...world.calls("edit", { path, old: "horse", new: "zebra" }),
        ...world.calls("execute", { command: "cat notes.txt | tr a-z A-Z" }),
        "Wrote the notes.",
        "Still here.",
      );
      const editor = await openEditor(world, { agent: "strict" });
      editor.choose(() => "allow_once");
      const id = await editor.newSession(world.workdir);
      expect(await editor.prompt(id, "Take notes.")).toBe("end_turn");
      const diff = expect.objectContaining({ type: "diff", path, newText: expect.stringContaining("zebra") });
      // Some agents read a file before they edit it.
      expect(editor.calls().filter(({ kind }) => kind !== "read")).toMatchObject([
        { kind: "edit", status: "completed", locations: [{ path }], content: expect.arrayContaining([diff]) },
        {
          kind: "execute",
          status: "completed",
          content: [{ content: { text: expect.stringContaining("ZEBRA") } }],
        },
        { title: "Changes in this turn", locations: [{ path }] },
      ]);
      expect((await editor.asked()).toolCall.title).toBe("cat notes.txt | tr a-z A-Z");
      await editor.process.finish();

      const restarted = await openEditor(world, { agent: "strict" });
      await restarted.load(id);
      expect(await restarted.prompt(id, "Anything else?")).toBe("end_turn");
      expect(restarted.text()).toBe("Wrote the notes.Still here.");
      expect(world.model.requests.at(-1)!.text).toContain("Wrote the notes.");
      const { inputTokens, outputTokens } = world.model.usage;
      const { cost } = restarted.updates("usage_update").at(-1)!;
      expect(cost!.amount).toBeCloseTo((inputTokens * 2 + outputTokens * 8) / 1e6, 9);
    });
  });
}
