import { join } from "node:path";
import { puppetEnv, step } from "@oz0/fake-acp";
import type { Page } from "playwright-core";
import { expect } from "vitest";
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

const requestIn = (page: Page) => page.getByRole("article");
const rowsIn = (page: Page) => page.getByRole("region", { name: "Requests" }).getByRole("link");
const ready = (page: Page) => page.locator(".controls .primary[aria-disabled=false]").waitFor();

test("a keyboard alone approves one command and denies the next with a reason", async () => {
  const { world, startJob, requestsOf, stored, open } = await startConsole();
  const page = await open();
  await shows(page, "Nothing needs you");
  const job = await startJob([step.shell("touch one"), step.shell("touch two")]);

  const [first] = await requestsOf(job);
  await shows(requestIn(page), "touch one");
  await shows(requestIn(page), world.workdir);
  await eventually(async () => expect(await page.title()).toBe("(1) Inbox · oz0"));
  await ready(page);
  await page.keyboard.press("a");
  await shows(requestIn(page), "Next request");
  expect((await stored(first.id)).answer).toMatchObject({ allowed: true, who: "console link" });

  const [second] = await requestsOf(job);
  await page.keyboard.press("j");
  await shows(requestIn(page), "touch two");
  await ready(page);
  await page.keyboard.press("d");
  await page.keyboard.type("ask Jack again\n");
  await shows(requestIn(page), "Denied by console link: ask Jack again");
  expect((await stored(second.id)).answer).toMatchObject({ allowed: false, reason: "ask Jack again" });
  expect([world.has("one"), world.has("two")]).toEqual([true, false]);
});

test("a request that someone else answers keeps its place, and what is typed next answers nothing", async () => {
  const { node, startJob, requestsOf, stored, open } = await startConsole();
  const job = await startJob([step.parallel(command("ls"), command("rm -r src"))]);
  const [first, second] = await requestsOf(job, 2);
  const page = await open();
  await goTo(page, `#/inbox/${first.id}`);
  await ready(page);
  const places = () =>
    rowsIn(page).evaluateAll((rows) =>
      rows.map((row) => `${row.getAttribute("href")} ${row.getBoundingClientRect().y}`),
    );
  const before = await places();
  expect(before).toHaveLength(2);

  await page.keyboard.type("dnot ");
  await (await node.holder("approver", "default", "other")).ok(`POST /approvals/${first.id}/deny`);
  await shows(requestIn(page), "Denied by other");
  await button(page, "Clear closed").waitFor();
  await page.keyboard.type("just a moment\n");
  expect(await page.getByLabel("Reason").inputValue()).toBe("not just a moment");
  await page.keyboard.press("Escape");
  await page.keyboard.press("a");
  expect(page.url()).toContain(first.id);
  expect(await places()).toEqual(before);
  await button(page, "Clear closed").click();
  await eventually(async () => expect(await rowsIn(page).count()).toBe(1));
  expect((await stored(second!.id)).status).toBe("pending");
});

test("a request takes no answer in its first moment, nor from a held key", async () => {
  const { startJob, requestsOf, open } = await startConsole();
  const page = await open();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const answers: string[] = [];
  page.on("request", (request) => request.method() === "POST" && answers.push(request.url()));
  await page.keyboard.down("a");
  const [request] = await requestsOf(await startJob([command("ls")]));
  await eventually(async () => {
    await page.clock.runFor(50);
    expect(await button(page, "Approve").count()).toBe(1);
  });

  await button(page, "Approve").click({ force: true });
  await page.clock.resume();
  await ready(page);
  await page.keyboard.down("a");
  await button(page, "Deny").dblclick();
  await shows(requestIn(page), "Denied by");
  expect(answers).toEqual([expect.stringContaining(`${request.id}/deny`)]);
});

test("on a phone, all of a command shows as text, in order, with what is invisible spelled out", async () => {
  const { startJob, requestsOf, stored, open, node } = await startConsole();
  const long = "x".repeat(400);
  const text = `echo "<b>hi</b>" \u202e\u200b\u001b[8m ${long} אב גד${" ".repeat(300)}; rm\nlast`;
  const [request] = await requestsOf(await startJob([command(text, "one")]));
  const page = await open(node.admin.token, phone);
  await rowsIn(page).tap();

  const shown = page.locator(".command");
  expect(await shown.innerText()).toBe(
    `echo "<b>hi</b>" \\u{202e}\\u{200b}\\u{1b}[8m ${long} אב גד⟨300 blanks⟩; rm\nlast`,
  );
  const drawn = await shown.evaluate((block) => {
    const words = [...block.firstChild!.childNodes].find((part) => part.textContent!.includes("אב"))!;
    const leftOf = (letter: string) => {
      const range = new Range();
      range.setStart(words, words.textContent!.indexOf(letter));
      range.setEnd(words, words.textContent!.indexOf(letter) + 1);
      return range.getBoundingClientRect().left;
    };
    return {
      inOrder: leftOf("א") < leftOf("ב"),
      fits: block.scrollWidth <= block.clientWidth && block.getBoundingClientRect().right <= innerWidth,
    };
  });
  expect(drawn).toEqual({ inOrder: true, fits: true });
  expect(await shown.locator(".line-end").count()).toBe(1);
  expect(await page.locator("b").count()).toBe(0);

  await button(page, "Approve").tap();
  await shows(page, "Approved by");
  expect((await stored(request.id)).answer?.allowed).toBe(true);
});

test("a long diff shows to its last line, and a prefix can be approved for the rest of the job", async () => {
  const { world, node, startJob, open } = await startConsole();
  world.write({ "a.txt": "old\n" });
  const newText = Array.from({ length: 1500 }, (_, index) => `line ${index}\n`).join("");
  const content = [{ type: "diff", path: join(world.workdir, "a.txt"), oldText: "old\n", newText }];
  const job = await startJob([
    step.tool({ toolCallId: "edit", kind: "edit", title: "Edit a.txt", content }),
    command("npm test"),
    command("npm test --watch"),
  ]);
  const page = await open();
  await shows(requestIn(page), `-old\n${newText.replace(/^l/gm, "+l")}`);
  await button(page, "Approve").click();
  await page.getByRole("link", { name: "Next request" }).click();
  await page.getByRole("button", { name: /^Approve npm test … for the rest of the job$/ }).click();
  await eventually(async () => expect((await node.admin.ok(`GET /jobs/${job}`)).status).toBe("succeeded"));
});

test("a budget decision grants the amount that is typed, and no amount that is not one", async () => {
  const { startJob, requestsOf, stored, open } = await startConsole({
    env: puppetEnv({ "session/prompt": [step.say("Done.")] }),
  });
  const [request] = await requestsOf(
    await startJob([modelCall, modelCall, modelCall, step.hang()], { max_cost: 0.02 }),
  );
  const page = await open();
  const amount = page.getByLabel("Amount in USD");
  await amount.fill("-1");
  await button(page, "Grant").click();
  await amount.fill("5000000");
  await button(page, "Grant").click();
  await shows(page.getByRole("alert"), "usd");
  await amount.fill("1.25");
  await amount.press("Enter");
  await shows(requestIn(page), "Approved by console link: $1.2500 more");
  expect((await stored(request.id)).answer?.usd).toBe(1.25);
});

test("a form's fields are answered one by one, and an answer that does not fit is kept for correction", async () => {
  const { node, startJob, requestsOf, open } = await startConsole({ agent: { tools: ["oz.ask_user"] } });
  const properties = {
    size: { type: "integer", minimum: 1 },
    colour: {
      type: "string",
      oneOf: [
        { const: "r", title: "Red" },
        { const: "g", title: "<i>Green</i>" },
      ],
    },
    extras: { type: "array", items: { type: "string", enum: ["a,b", "c", "d"] }, default: ["d"] },
    urgent: { type: "boolean" },
    name: { type: "string" },
    remark: { type: "string" },
  };
  const requestedSchema = { type: "object", properties, required: ["size", "colour"] };
  const job = await startJob([
    step.request("elicitation/create", { mode: "form", message: "Your order", requestedSchema }),
    step.echo("answer"),
  ]);
  const requests = await requestsOf(job, 6);
  const page = await open();
  const turnTo = async (title: string) => {
    await goTo(page, `#/inbox/${requests.find(({ request }) => request.title === title)!.id}`);
    await shows(page.locator(".question"), title);
  };
  const answer = async (title: string, fill: () => Promise<unknown>) => {
    await turnTo(title);
    await fill();
    await button(page, "Answer").click();
    await shows(requestIn(page), "Answered by");
  };

  await answer("size", async () => {
    await page.getByLabel("Your answer").fill("0");
    await button(page, "Answer").click();
    await shows(page.getByRole("alert"), "does not fit");
    expect(await page.getByLabel("Your answer").inputValue()).toBe("0");
    await page.getByLabel("Your answer").fill("3");
  });
  await answer("colour", () => page.getByLabel("<i>Green</i>").check());
  await answer("extras", () => page.getByLabel("a,b").check());
  await answer("urgent", () => page.getByLabel("No").check());
  await answer("name", () => page.getByLabel("Your answer").fill("two\nlines"));
  await turnTo("remark");
  await button(page, "Skip").click();

  const { output } = await eventually(async () => {
    const shown = await node.admin.ok(`GET /jobs/${job}`);
    expect(shown.status).toBe("succeeded");
    return shown;
  });
  expect(JSON.parse(output).result.content).toEqual({
    size: 3,
    colour: "g",
    extras: ["a,b", "d"],
    urgent: false,
    name: "two\nlines",
  });
});
