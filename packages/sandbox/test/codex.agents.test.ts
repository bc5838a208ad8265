import { execFileSync } from "node:child_process";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { beforeAll, expect, test } from "vitest";
import { attempts, createRepository, describeSandbox, USERS, worked } from "./world.ts";

describeSandbox("an agent's own sandbox", () => {
  let install: string;
  beforeAll(() => {
    install = mkdtempSync(join(tmpdir(), "codex-"));
    chmodSync(install, 0o755);
    execFileSync("npm", ["install", "--ignore-scripts", "--prefix", install, "@openai/codex@0.159.3"]);
    return () => rmSync(install, { recursive: true });
  });

  test.each(USERS)("works inside ours for user %i", async (uid) => {
    const codex = (mode: string) => `${install}/node_modules/.bin/codex -c sandbox_mode=${mode} sandbox --`;
    const script = attempts({
      read: `${codex("read-only")} cat a.txt`,
      "write when read-only": `${codex("read-only")} touch b.txt`,
      write: `${codex("workspace-write")} touch b.txt`,
    });
    const job = createRepository().startJob(script, {
      uid,
      readOnly: [install],
      masks: [{ path: ".codex", folder: true }],
    });
    expect(worked(await text(job.stdout))).toEqual(["read", "write"]);
  });
});
