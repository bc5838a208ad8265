import { mkdir } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { messageOf, type Turn } from "@oz0/acp-agent-bridge";
import { lock } from "proper-lockfile";
import type { Log } from "../log.ts";

/**
 * The backend accepts two turns of a chat at once, and loses one of them. Each editor window has a bridge of
 * its own, so they take turns through a lock on disk. Resolves to the function that releases it.
 */
export async function lockChat(id: string, turn: Turn, log: Log): Promise<() => Promise<void>> {
  const folder = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "suzent-acp");
  const report = (error: unknown) =>
    log("WARNING", `Chat ${id} is not locked against other editors: ${messageOf(error)}`);

  for (let attempt = 0; ; attempt++) {
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      const release = await lock(join(folder, encodeURIComponent(id)), {
        realpath: false,
        onCompromised: report,
      });
      return () => release().catch(report);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") {
        report(error);
        return async () => {};
      }
    }
    if (attempt === 0) turn.warn("Waiting for this chat's turn in another editor to end.");
    await setTimeout(100, undefined, { signal: turn.signal });
  }
}
