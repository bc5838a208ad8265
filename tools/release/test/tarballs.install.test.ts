import { readFileSync } from "node:fs";
import { execa } from "execa";
import { publint } from "publint";
import { expect, test } from "vitest";
import { expectProgramsToWork } from "./support/expect-programs.ts";
import { createMachine, type Setting } from "./support/machine.ts";
import { published, tarballOf } from "./support/packages.ts";

test.for(published)("$name passes publint, and carries its README and the licence", async ({ name }) => {
  const tarball = new Uint8Array(readFileSync(tarballOf(name))).buffer;
  expect((await publint({ pack: { tarball } })).messages).toEqual([]);
  const { stdout: files } = await execa({ lines: true })`tar -tf ${tarballOf(name)}`;
  expect(files).toEqual(expect.arrayContaining(["package/README.md", "package/LICENSE"]));
});

test.for([
  ["@oz0/node-runtime", ["commander", "@modelcontextprotocol/sdk", "preact"]],
  ["@oz0/suzent-acp", ["proper-lockfile", "zod"]],
] as const)("%s carries the licences of what it bundles", async ([name, bundled]) => {
  const { stdout } = await execa`tar -xOf ${tarballOf(name)} package/dist/THIRD-PARTY-NOTICES.txt`;
  for (const library of bundled) expect(stdout).toMatch(new RegExp(`^${library} [^]{0,400}Copyright`, "m"));
});

test.for<Setting>([
  { node: 20, user: "root" },
  { node: 20, user: "an ordinary user" },
  { node: 24, user: "root" },
  { node: 24, user: "an ordinary user" },
])("the programs work from tarballs on Node $node, as $user, without Temporal", async (setting, context) => {
  const machine = await createMachine(context, setting);
  await machine.run`npm install --global ${tarballOf("@oz0/node-runtime")} ${tarballOf("@oz0/suzent-acp")}`;
  expect((await machine.run`npm ls --global --all --parseable`).stdout).not.toMatch(/fleet|temporal/);
  await expectProgramsToWork(machine);
});
