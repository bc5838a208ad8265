import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Changes } from "../src/sqlite/changes.ts";
import { scratchFolder } from "./support/stores.ts";

const MINUTE_MS = 60_000;

/** The polls run on a clock of the test's, and the file system is real. */
function watchQuietly(log: string) {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const [readVersion, woken] = [vi.fn(() => 1), vi.fn()];
  onTestFinished(new Changes(log, readVersion).watch("topic", woken));
  onTestFinished(() => void vi.useRealTimers());
  vi.advanceTimersByTime(MINUTE_MS);
  const countPolls = (ms: number) => {
    readVersion.mockClear();
    vi.advanceTimersByTime(ms);
    return readVersion.mock.calls.length;
  };
  return { readVersion, woken, countPolls };
}

function emptyLog(): string {
  const log = join(scratchFolder(), "log");
  writeFileSync(log, "");
  return log;
}

test("a quiet store is hardly polled, and a commit is noticed even if it shows only after its write", async () => {
  const log = emptyLog();
  const { readVersion, woken, countPolls } = watchQuietly(log);
  expect(countPolls(MINUTE_MS)).toBeLessThanOrEqual(30);

  appendFileSync(log, "a page");
  await expect.poll(() => countPolls(100), { timeout: 30_000 }).toBe(4);
  expect(woken).not.toHaveBeenCalled();
  readVersion.mockReturnValue(2);
  countPolls(25);
  expect(woken).toHaveBeenCalledOnce();
});

test("a commit that the file system does not tell of is noticed later", () => {
  const { readVersion, woken, countPolls } = watchQuietly(emptyLog());
  readVersion.mockReturnValue(2);
  countPolls(2000);
  expect(woken).toHaveBeenCalledOnce();
});

test("the polls go on when the file cannot be watched", () => {
  expect(watchQuietly(join(scratchFolder(), "missing")).countPolls(100)).toBe(4);
});
