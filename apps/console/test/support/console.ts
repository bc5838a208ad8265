import { script, step, type Steps } from "@oz0/fake-acp";
import type { Approval } from "@oz0/job-store";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, test as anyTest, expect, onTestFinished } from "vitest";
import { chromiumPath, launchChromium } from "../../../../tools/bench/src/chromium.ts";
import { serve } from "../../../node-runtime/test/support/node.ts";
import { createWorld, eventually, type Setup } from "../../../node-runtime/test/support/world.ts";

export { eventually };

const skipped = chromiumPath === undefined && !process.env.CI;
if (skipped) console.warn("The console's tests are skipped, because no chromium is on PATH.");
export const test = anyTest.skipIf(skipped);

export const phone = { viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true };

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** A real node, whose puppet needs a person for commands and edits, and whose model calls cost a cent each. */
export async function startConsole(setup: Setup = {}) {
  const world = await createWorld({
    model: () => ({ text: "Hi.", usage: { inputTokens: 10, outputTokens: 1000 } }),
    ...setup,
    agent: { harness: { requires_approval: ["execute", "edit"] }, ...setup.agent },
  });
  const node = await serve(world);
  await node.admin.ok("PUT /providers/test", { prices: { "gpt-5": { input: 0, output: 10 } } });

  const startJob = async (steps: Steps, more?: object): Promise<string> =>
    (await node.admin.ok("POST /jobs", node.job(script(...steps), more))).id;
  const requestsOf = (job: string, count = 1) =>
    eventually(async () => {
      const pending = await node.store.approvals("default").pending(job);
      expect(pending).toHaveLength(count);
      return pending as [Approval, ...Approval[]];
    });
  return {
    world,
    node,
    startJob,
    requestsOf,
    stored: async (id: string) => (await node.store.approvals("default").get(id))!,
    /** Opens the link of a token, or the bare address. */
    open: (token: string | null = node.admin.token, options?: BrowserContextOptions) =>
      openPage(node.url, token === null ? "" : `#token=${token}`, options),
  };
}

/** A command that the puppet asks about, and only pretends to run. */
export function command(text: string, toolCallId = text) {
  return step.tool({ toolCallId, kind: "execute", title: text, rawInput: { command: text } });
}

export const modelCall = step.model({ max_completion_tokens: 1000 });

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole("button", { name, exact: true });
}

export async function shows(within: Page | Locator, text: string): Promise<void> {
  const place = "goto" in within ? within.locator("body") : within;
  await eventually(async () => expect(await place.innerText()).toContain(text));
}

export function goTo(page: Page, hash: string): Promise<unknown> {
  return page.evaluate((hash) => (location.hash = hash), hash);
}

/** Fails the test if the page throws, breaks its content security policy or asks another origin for anything. */
async function openPage(origin: string, hash: string, options?: BrowserContextOptions): Promise<Page> {
  const context = await (await (browser ??= launchChromium())).newContext({ locale: "en-US", ...options });
  const page = await context.newPage();
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
  page.on("console", (line) => /Security Policy|Trusted/.test(line.text()) && faults.push(line.text()));
  page.on("request", (request) => request.url().startsWith(`${origin}/`) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(`${origin}/${hash}`);
  return page;
}
