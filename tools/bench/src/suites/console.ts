import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { type EventBody, openStore } from "@oz0/job-store";
import type { Page } from "playwright-core";
import { createBareUser } from "../bare-user.ts";
import { launchChromium } from "../chromium.ts";
import { interleave, median } from "../measure.ts";
import { oz0 } from "../places.ts";
import { goal, table } from "../report.ts";

const STAMPS = 300;

// Runs in the page, and notes when the frame is drawn that first holds each line of the agent's last message.
const watchTrace = `
  window.drawn = new Map();
  new MutationObserver(() => {
    const lines = [...document.querySelectorAll(".message.text p")].at(-1)?.textContent.split("\\n") ?? [];
    requestAnimationFrame(() => setTimeout(() => {
      for (const line of lines) if (!drawn.has(line)) drawn.set(line, Date.now());
    }));
  }).observe(document, { subtree: true, childList: true, characterData: true });`;

export async function run(): Promise<void> {
  const { cwd, env } = createBareUser();
  const browser = await launchChromium();
  const node = spawn(process.execPath, [oz0, "serve", "--port", "0", "--json"], {
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    const [line] = await once(createInterface(node.stdout), "line");
    const [url, token] = (JSON.parse(line).console as string).split("/#token=");
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };

    const startJob = async (prompt: string) => {
      const body = JSON.stringify({ agent: "bare", prompt, cwd });
      const response = await fetch(`${url}/api/v1/jobs`, { method: "POST", headers, body });
      return ((await response.json()) as { id: string }).id;
    };
    const jobOfLength = async (events: number) => {
      const id = await startJob("hi");
      await (await fetch(`${url}/api/v1/jobs/${id}/events`, { headers })).text();
      await lengthen(join(env.HOME, ".oz0"), id, events);
      return id;
    };
    /** Loads a job's page with nothing cached. Returns when that began, and when each line was drawn. */
    const watch = async (id: string, lastLine: string) => {
      const page = await browser.newPage();
      await page.addInitScript(`sessionStorage.setItem("oz0-token", "${token}"); ${watchTrace}`);
      await page.goto(`${url}/#/jobs/${id}`);
      return readDrawn(page, lastLine).finally(() => page.close());
    };
    const opening = (id: string) => async () => {
      const { began, drawn } = await watch(id, "The end.");
      return { ms: drawn.get("The end.")! - began };
    };

    const opened = await interleave({
      "1,000 events": opening(await jobOfLength(1000)),
      "100,000 events": opening(await jobOfLength(100_000)),
    });
    table("from navigation until the trace's last event is drawn", opened);
    goal("seconds to open 100,000 events", opened["100,000 events"].ms / 1000, 1);
    goal("that, against 1,000 events", opened["100,000 events"].ms / opened["1,000 events"].ms, 1.5);

    const delays = delaysOf((await watch(await startJob(`stamps ${STAMPS}`), "Done 0.")).drawn);
    const p95 = delays[Math.floor(delays.length * 0.95)]!;
    table("ms from the agent writing a line until it is drawn", {
      live: { lines: delays.length, median: median(delays), p95, most: delays.at(-1)! },
    });
    goal("ms for an event to reach the browser, at the 95th percentile", p95, 100);
  } finally {
    node.kill();
    await Promise.all([once(node, "close"), browser.close()]);
  }
}

/** Adds to a finished job's log what an agent would: calls with their decisions and output, and some prose. */
async function lengthen(home: string, id: string, events: number): Promise<void> {
  const store = await openStore(home);
  const lease = (await store.jobs("default").acquire(id))!;
  const append = (bodies: EventBody[]) => lease.append(bodies.map((body) => ({ time: Date.now(), body })));
  for (let first = 0; first < events / 4; first += 250)
    await append(Array.from({ length: 250 }, (_, index) => stepOf(first + index)).flat());
  await append([{ type: "text", text: "The end." }]);
  await lease.release();
  await store.close();
}

function stepOf(index: number): EventBody[] {
  const call = { call: `call-${index}`, tool: "bare.execute", title: `cat file-${index}.txt` };
  return [
    { type: "text", text: `Next I will look at file ${index}, to see what it holds.` },
    { type: "tool.call", ...call, command: call.title },
    { type: "decision", call: call.call, tool: call.tool, allowed: true, by: "policy", reason: "Allowed." },
    { type: "tool.result", ...call, status: "completed", output: "A line of the file.\n".repeat(20) },
  ];
}

async function readDrawn(page: Page, lastLine: string) {
  while (!(await page.evaluate(`drawn.has(${JSON.stringify(lastLine)})`))) await page.waitForTimeout(500);
  const [began, drawn] = await page.evaluate<[number, [string, number][]]>(
    "[performance.timeOrigin, [...drawn]]",
  );
  return { began, drawn: new Map(drawn) };
}

/** Each line is the time at which the agent wrote it. Those written before the page showed any are left out. */
function delaysOf(drawn: Map<string, number>): number[] {
  const [opened] = drawn.values();
  const live = [...drawn].filter(([line]) => Number(line) > opened!);
  assert.ok(live.length > STAMPS / 2, `Only ${live.length} lines were written while the page was open.`);
  return live.map(([line, time]) => time - Number(line)).toSorted((a, b) => a - b);
}
