import { step } from "@oz0/fake-acp";
import axe from "axe-core";
import { expect } from "vitest";
import { serve } from "../../node-runtime/test/support/node.ts";
import {
  button,
  command,
  eventually,
  goTo,
  modelCall,
  phone,
  shows,
  startConsole,
  test,
} from "./support/console.ts";

test("the token leaves the address, lasts through a reload, and is forgotten on signing out", async () => {
  const { node, open } = await startConsole();
  const page = await open();
  await shows(page, "admin of default");
  expect(page.url()).toBe(`${node.url}/`);
  await page.reload();
  await button(page, "Sign out").click();
  await page.reload();
  await shows(page, "Link or token");
  expect(
    await page.evaluate(() => sessionStorage.length + localStorage.length + document.cookie.length),
  ).toBe(0);
});

test("with no token, a wrong one or a removed one, it says so and takes another", async () => {
  const { node, open } = await startConsole();
  const { token } = await node.holder("viewer");
  const page = await open(null);
  const paste = async (text: string) => {
    await page.getByLabel("Link or token").fill(text);
    await page.keyboard.press("Enter");
  };
  await paste("wröng token");
  await shows(page.getByRole("alert"), "does not know that token");
  await paste(` ${node.url}/#token=${token} `);
  await shows(page, "viewer of default");
  await node.admin.ok("DELETE /tokens/viewer");
  await shows(page.getByRole("alert"), "does not know that token");
});

test("each role gets the controls that it may use", async () => {
  const { node, startJob, requestsOf, open } = await startConsole();
  const job = await startJob([command("ls")]);
  await requestsOf(job);
  const offered: Record<string, string[]> = {};
  for (const role of ["viewer", "approver", "admin"]) {
    const page = await open((await node.holder(role)).token);
    const places = [
      ["#/inbox", "Run this command?", ["Approve", "Deny"]],
      [`#/jobs/${job}`, "Waits for a person", ["Cancel job", "Send"]],
      ["#/spend", "Kill switch is off", ["Turn on…"]],
    ] as const;
    offered[role] = [];
    for (const [hash, text, names] of places) {
      await goTo(page, hash);
      await shows(page, text);
      for (const name of names) if (await button(page, name).count()) offered[role].push(name);
    }
  }
  expect(offered).toEqual({
    viewer: [],
    approver: ["Approve", "Deny"],
    admin: ["Approve", "Deny", "Cancel job", "Send", "Turn on…"],
  });
});

test("after the node restarts, a trace goes on with nothing lost or doubled, and a new link leads back", async () => {
  const { world, node, startJob, requestsOf, open } = await startConsole();
  const job = await startJob([step.say("Before."), command("ls")]);
  await requestsOf(job);
  const [lasting, linked] = [await open((await node.holder("admin")).token), await open()];
  for (const page of [lasting, linked]) {
    await goTo(page, `#/jobs/${job}`);
    await shows(page, "Waits for a person");
  }

  await node.process.kill("SIGKILL");
  await shows(lasting, "Reconnecting…");
  await lasting.getByLabel("Prompt").fill("Not lost");
  await button(lasting, "Send").click();
  await shows(lasting.getByRole("alert"), "The node did not answer");
  await world.json("job", "cancel", job);
  const next = await serve(world, "--port", new URL(node.url).port);
  await shows(lasting, "The job was cancelled");
  expect(await lasting.locator(".message.text").allInnerTexts()).toEqual(["Before."]);
  expect(await lasting.getByLabel("Prompt").inputValue()).toBe("Not lost");
  await eventually(async () => expect(await lasting.getByText("Reconnecting…").count()).toBe(0));

  await shows(linked.getByRole("alert"), "a node that has stopped");
  await linked.goto(`${next.url}/#token=${next.admin.token}`);
  await shows(linked, "The job was cancelled");
  expect(linked.url()).toBe(`${next.url}/#/jobs/${job}`);
});

test("every page passes axe and fits its screen, light on a desk and dark on a phone", async () => {
  const { node, startJob, requestsOf, open } = await startConsole();
  const job = await startJob([step.think("Hm."), modelCall, command("npm test")]);
  const [request] = await requestsOf(job);
  const places = {
    [`#/inbox/${request.id}`]: ".controls .primary[aria-disabled=false]",
    "#/jobs": ".jobs",
    [`#/jobs/${job}`]: ".trace a",
    "#/spend": "table",
  };
  for (const options of [{}, { ...phone, colorScheme: "dark" as const }]) {
    const page = await open(node.admin.token, { ...options, reducedMotion: "reduce" });
    await page.evaluate(axe.source);
    for (const [hash, selector] of Object.entries(places)) {
      await goTo(page, hash);
      await page.waitForSelector(selector);
      const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        hash,
      ).toEqual([]);
      const fits = await page.locator("main").evaluate((main) => main.scrollWidth <= screen.width);
      expect(fits, hash).toBe(true);
    }
  }
});
