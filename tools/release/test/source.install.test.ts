import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectBridgeToWork, expectDemoToWork, expectProgramsToWork } from "./support/expect-programs.ts";
import { copyRepository, createMachine } from "./support/machine.ts";

test("a fresh clone runs the demo, and then takes npm install and npm link", async (context) => {
  const machine = await createMachine(context, { node: 20, user: "root" });
  const clone = await copyRepository(machine);
  const inClone = machine.run({ cwd: clone });

  await expectDemoToWork(machine, (await inClone`npm run demo`).stdout);
  expect(existsSync(join(clone, "packages/fleet/node_modules/@temporalio"))).toBe(false);

  expect((await inClone`npm install`).stderr).toContain("npm link");
  await inClone`npm link`;
  expect((await machine.run`oz0 job list --json`).stdout).toMatch(/^(\[\])?$/);
  await expectBridgeToWork(machine);
  expect((await inClone`git status --porcelain`).stdout).toBe("");
});

test("a git URL installs globally, for an ordinary user on Node 20", async (context) => {
  const machine = await createMachine(context, { node: 20, user: "an ordinary user" });
  await machine.run`npm install --global git+file://${await copyRepository(machine)}`;
  await expectProgramsToWork(machine);
});

test("a git URL installs into a project, for root on Node 24", async (context) => {
  const machine = await createMachine(context, { node: 24, user: "root" });
  await machine.run`npm init --yes`;
  await machine.run`npm install git+file://${await copyRepository(machine)}`;
  await machine.run`ln -s ${machine.home}/node_modules/.bin ${machine.prefix}/bin`;
  await expectProgramsToWork(machine);
});
