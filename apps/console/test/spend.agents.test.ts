import { step } from "@oz0/fake-acp";
import { expect } from "vitest";
import { button, eventually, goTo, modelCall, shows, startConsole, test } from "./support/console.ts";

test("the chart's figures are reached by keyboard and as a table, and a call with no price is not passed off as free", async () => {
  const { node, startJob, open } = await startConsole();
  await node.admin.ok("PUT /quotas/tokens", { tokens: 1_000_000, per: "month" });
  for (const model of ["test/gpt-5", "test/homemade"]) {
    const job = await startJob([modelCall, modelCall], { model });
    await (
      await node.admin.stream(`/jobs/${job}/events`)
    ).ended;
  }
  const page = await open();
  await goTo(page, "#/spend");
  const chart = page.getByRole("region", { name: "Spend over time" });
  await shows(chart.locator(".figure"), "at least $0.0200");
  await shows(chart, "leaves out 2 calls");
  await shows(page.getByRole("region", { name: "By model" }), "homemade\t2\t2,020\tcost unknown");
  await shows(page.getByRole("region", { name: "Quotas" }), "of 1,000,000 tokens this month");

  await button(chart, "7 days").click();
  const days = chart.getByRole("radio");
  await eventually(async () => expect(await days.count()).toBe(7));
  await days.nth(2).focus();
  await page.keyboard.press("ArrowLeft");
  const label = (await days.nth(1).getAttribute("aria-label"))!;
  expect(label).toMatch(/^\w+ \d+: \$0\.00, 0 calls$/);
  await shows(chart, label);
  await chart.getByText("As a table").click();
  await shows(chart.getByRole("table"), "$0.0200");
});

test("the kill switch asks first, fails a running job, and is turned off again", async () => {
  const { node, startJob, open } = await startConsole();
  const job = await startJob([step.say("Working."), step.hang()]);
  const page = await open();
  await goTo(page, "#/spend");
  await button(page, "Turn on…").click();
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  expect(await node.admin.ok("GET /kill-switches")).toEqual([]);

  await button(page, "Turn on…").click();
  await page.getByLabel("Only this provider").fill("test");
  await button(page, "Stop the jobs").click();
  await shows(page, "On for provider test");
  await shows(page.getByRole("banner"), "Kill switch on");
  await eventually(async () =>
    expect((await node.admin.ok(`GET /jobs/${job}`)).error?.code).toBe("KillSwitch"),
  );

  await button(page, "Turn off").click();
  await shows(page, "Kill switch is off");
  await button(page, "Turn on…").click();
  expect(await page.getByLabel("Only this provider").inputValue()).toBe("");
  expect(await node.admin.ok("GET /kill-switches")).toEqual([]);
});
