import fc from "fast-check";
import { expect, test } from "vitest";
import { collectOutput } from "../src/launch/collect-output.ts";
import { findLaunchers } from "../src/launch/find-launchers.ts";
import { openNamespaces } from "../src/launch/open-namespaces.ts";
import { contains } from "../src/paths.ts";
import { systemMounts } from "../src/view/system.ts";
import { createWorld, describeSandbox, writeFiles } from "./world.ts";

describeSandbox("mounts", () => {
  test("in any order, the innermost decides what can be done in a folder, and of two the later", async () => {
    const { workdir, userEnv } = createWorld();
    const folders = ["a", "a/b", "a/b/c", "a/b/c/d", "a/bb", "aa"].map((name) => `${workdir}/${name}`);
    for (const folder of folders) writeFiles(folder, { file: "" });
    const mount = fc.record({
      kind: fc.constantFrom("read", "write", "hide"),
      path: fc.constantFrom(...folders),
    });
    const probe =
      'for f do if [ -w "$f/file" ]; then echo write; elif [ -r "$f/file" ]; then echo read; else echo hide; fi; done';

    const property = fc.asyncProperty(fc.array(mount, { maxLength: 6, size: "max" }), async (mounts) => {
      const namespaces = await openNamespaces(findLaunchers(userEnv), [...systemMounts(), ...mounts]);
      const { child } = namespaces.run({
        argv: ["/bin/sh", "-c", probe, "sh", ...folders],
        cwd: "/",
        env: {},
        stdio: ["ignore", "pipe", "pipe"],
      });
      const { stdout } = await collectOutput(child).finally(() => namespaces.close());
      const byDepth = mounts.toSorted((a, b) => a.path.length - b.path.length);
      expect(String(stdout).trim().split("\n")).toEqual(
        folders.map((folder) => byDepth.findLast(({ path }) => contains(path, folder))?.kind ?? "hide"),
      );
    });
    await fc.assert(property, { numRuns: 15 });
  });
});
