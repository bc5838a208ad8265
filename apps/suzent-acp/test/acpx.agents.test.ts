import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { recordedRuns } from "./support/recordings.ts";
import { program, scratchFolder, startSuzent } from "./support/start.ts";

const run = promisify(execFile);
const node24 = process.env.OZ0_TEST_NODE24;

describe.skipIf(!node24 && !process.env.CI)("acpx as the client (needs Node 24 in OZ0_TEST_NODE24)", () => {
  let installed: string;

  beforeAll(async () => {
    if (!node24) throw new Error("Set OZ0_TEST_NODE24 to the path of Node 24, which acpx needs.");
    installed = mkdtempSync(join(tmpdir(), "acpx-"));
    await run("npm", [
      "install",
      "--prefix",
      installed,
      "--ignore-scripts",
      "--loglevel=error",
      "acpx@0.19.1",
    ]);
  });
  afterAll(() => installed && rmSync(installed, { recursive: true }));

  /** Runs one prompt against a recording, in a folder of its own. */
  async function acpx(recording: string, flags: string[]) {
    const suzent = await startSuzent();
    const folder = scratchFolder();
    const runs = recordedRuns(recording);
    suzent.replay(JSON.parse(JSON.stringify(runs).replaceAll("/workdir", folder)));
    const agent = [process.execPath, program, "acp", "--server-url", suzent.url]
      .map((word) => `"${word}"`)
      .join(" ");
    const args = ["--agent", agent, ...flags, "exec", runs[0]!.request.body!.message as string];
    const {
      stdout,
      stderr,
      code = 0,
    } = await run(node24!, [join(installed, "node_modules/.bin/acpx"), ...args], {
      cwd: folder,
      env: { HOME: folder, PATH: process.env.PATH },
    }).catch((failure) => failure);
    expect(suzent.runs).toHaveLength(runs.length);
    return { output: stdout + stderr, code };
  }

  test("prints a reply", async () => {
    expect(await acpx("text-turn", ["--format", "quiet"])).toEqual({
      output: "Hello from Suzent ✓\n",
      code: 0,
    });
  });

  test("approves an edit", async () => {
    const { output, code } = await acpx("approval-allow-once", ["--approve-all"]);
    expect(output).toContain("Edit notes.txt (completed)");
    expect(code).toBe(0);
  });

  test("rejects a write", async () => {
    expect((await acpx("approval-reject", ["--deny-all"])).output).toContain("Write new.txt (failed)");
  });

  test("fails with the model's error", async () => {
    const { output, code } = await acpx("model-error", []);
    expect(output).toContain("The model is unavailable");
    expect(code).not.toBe(0);
  });
});
