import { script, step } from "@oz0/fake-acp";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { commitAll } from "../../node-runtime/test/support/git.ts";
import { button, eventually, goTo, modelCall, shows, startConsole, test } from "./support/console.ts";

const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const plan = (status: string) =>
  step.update({ sessionUpdate: "plan", entries: [{ content: "Fix the sum", status, priority: "high" }] });
const read = (title: string) =>
  step.announce({ toolCallId: title, kind: "read", locations: [{ path: "a" }] });

test("a trace shows a job's plan, calls, decisions, cost and changes as they come, and takes another prompt", async () => {
  const { world, startJob, open } = await startConsole({
    hooks: [{ name: "no-rm", tools: ["*.execute"], match: { command: ["rm *"] }, decision: "deny" }],
  });
  world.write({ "sum.js": "a - b\n" });
  commitAll(world.workdir);
  const job = await startJob([
    plan("in_progress"),
    step.say("Looking <img src=x> "),
    step.waitForFile("go"),
    step.say("at it."),
    modelCall,
    step.shell("rm sum.js"),
    step.shell("echo 'a + b' > sum.js"),
    plan("completed"),
  ]);
  const page = await open();
  await goTo(page, `#/jobs/${job}`);
  const trace = region(page, "Trace");
  await shows(trace.locator(".text"), "Looking <img src=x>");
  await shows(region(page, "Plan"), "(in progress)");
  await shows(region(page, "Cost"), "0 model calls");

  world.write({ go: "" });
  await shows(trace.locator(".text"), "Looking <img src=x> at it.");
  await shows(region(page, "Cost"), "$0.0100");
  await shows(trace, "refused by hook");
  await trace.getByRole("link", { name: "Waits for a person" }).click();
  await button(page, "Approve").click();
  await shows(page, "Approved by");
  await page.goBack();
  await shows(trace, "The job succeeded");
  await shows(trace, "allowed by person");
  await shows(region(page, "Plan"), "(completed)");
  expect(await trace.locator("img").count()).toBe(0);

  await button(page, "Changes").click();
  await shows(region(page, "Changes"), "-a - b\n+a + b");
  await button(page, "Trace").click();
  await page.getByLabel("Prompt").fill(script(step.say("Once more."), step.hang()));
  await page.keyboard.press("Enter");
  await shows(trace.locator(".text").last(), "Once more.");
  expect(await page.getByLabel("Prompt").inputValue()).toBe("");

  await button(page, "Cancel job").click();
  await button(page, "Yes, cancel it").click();
  await shows(trace, "The job was cancelled");
});

test("a long trace opens at its end with its early plan, pages back in place, and stays bounded while it grows", async () => {
  const { world, node, startJob, open } = await startConsole({ agent: { limits: { max_steps: 10_000 } } });
  const job = await startJob([
    plan("in_progress"),
    step.repeat(800, read("early-{i}.")),
    step.waitForFile("go"),
    step.repeat(1600, read("late-{i}.")),
    step.waitForFile("end"),
  ]);
  await eventually(async () => expect((await node.admin.ok(`GET /jobs/${job}`)).events).toBeGreaterThan(802));
  const page = await open();
  await goTo(page, `#/jobs/${job}`);
  const trace = region(page, "Trace");
  const calls = trace.locator("summary .mono");
  const topOf = async (title: string) => (await calls.getByText(title).boundingBox())!.y;
  await shows(region(page, "Plan"), "Fix the sum");
  await shows(trace, "early-799.");
  expect(await topOf("early-799.")).toBeLessThan(720);
  expect(await calls.count()).toBeLessThanOrEqual(200);

  const earlier = trace.getByRole("button", { name: "Show earlier events" });
  await earlier.scrollIntoViewIfNeeded();
  await button(page, "↓ Latest").waitFor();
  const before = await topOf("early-610.");
  await earlier.click();
  await shows(trace, "early-410.");
  expect(Math.abs((await topOf("early-610.")) - before)).toBeLessThan(3);
  const titles = await calls.allInnerTexts();
  expect(titles).toEqual(titles.map((_, index) => `early-${800 - titles.length + index}.`));

  await button(page, "↓ Latest").click();
  world.write({ go: "" });
  await shows(trace, "late-1599.");
  expect(await topOf("late-1599.")).toBeLessThan(720);
  expect(await calls.count()).toBeLessThanOrEqual(600);
});

test("a job in a clone says what it cloned and pushed, and its requests that it has no sandbox", async () => {
  const { world, startJob, open } = await startConsole();
  world.write({ "sum.js": "a - b\n" });
  commitAll(world.workdir);
  const repo = `file://${world.workdir}`;
  const place = { cwd: undefined, repo, deliver: { branch: "fixed" }, sandbox: false };
  const job = await startJob([step.shell("touch made")], place);
  const page = await open();
  await shows(page.getByRole("article"), "No sandbox");
  await button(page, "Approve").click();
  await shows(page, "Approved by");
  await goTo(page, `#/jobs/${job}`);
  await shows(region(page, "Trace"), `Cloned ${repo} at`);
  await shows(region(page, "Trace"), " to fixed");
});

test("the job list pages and filters, and Back returns to the same page", async () => {
  const { node, startJob, open } = await startConsole();
  const page = await open();
  await page.getByRole("link", { name: "Jobs" }).click();
  await shows(page, "No jobs yet");
  const first = await startJob([step.exit(1)]);
  const rows = page.getByRole("list", { name: "Jobs" }).getByRole("link");
  await shows(rows, "failed");

  const jobs = node.store.jobs("default");
  const { spec } = (await jobs.get(first))!;
  for (let index = 0; index < 30; index++)
    await jobs.create({ agent: "coder", title: `Task ${index}`, prompt: "", spec });
  await eventually(async () => expect(await rows.count()).toBe(25));
  await button(page, "Older").click();
  await eventually(async () => expect(await rows.count()).toBe(6));
  await rows.last().click();
  await shows(region(page, "Trace"), "HarnessExited");
  await page.goBack();
  await shows(page, "Page 2");
  await button(page, "failed").click();
  await eventually(async () => expect(await rows.count()).toBe(1));

  await goTo(page, "#/jobs/job_none");
  await shows(page.getByRole("alert"), 'has no job "job_none"');
});
