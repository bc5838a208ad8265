import { createHash } from "node:crypto";
import { mkdirSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { takeCheckpoint } from "./checkpoint/take-checkpoint.ts";
import { WorkdirError } from "./errors.ts";
import { diff, summarize } from "./history/describe.ts";
import { acquireLock } from "./lock/acquire-lock.ts";
import { attempt, contains, look } from "./paths.ts";
import type { Store } from "./store/git.ts";
import { prune } from "./store/prune.ts";
import type { Lock, Workdir } from "./types.ts";
import { undo } from "./undo/undo.ts";

/** `stateFolder` holds the locks and checkpoints of every workdir. Keep it out of the agent's reach. */
export function openWorkdir(path: string, stateFolder: string): Workdir {
  // A folder that is gone still has its history.
  const root = attempt(() => realpathSync.native(path)) ?? resolve(path);
  mkdirSync(stateFolder, { recursive: true, mode: 0o700 });
  const state = realpathSync.native(stateFolder);
  if (contains(root, state)) {
    throw new WorkdirError(
      "WorkdirUnusable",
      `${root} contains its own checkpoints (${state}). Work in a narrower folder.`,
    );
  }
  const store = {
    root,
    folder: join(state, "checkpoints", createHash("sha256").update(root).digest("hex").slice(0, 32)),
  };
  let held: Lock | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function exclusively<T>(work: () => Promise<T>, check = checkRoot): Promise<T> {
    const result = queue.then(() => {
      if (!held) throw new Error(`Take the lock of ${root} before a checkpoint, an undo or a prune.`);
      check(store);
      return work();
    });
    queue = result.catch(() => {});
    return result;
  }

  return {
    path: root,
    async lock(options) {
      const release = await acquireLock(join(state, "locks"), root, options);
      const lock = {
        release() {
          if (held === lock) held = undefined;
          release();
        },
      };
      return (held = lock);
    },
    checkpoint: ({ since, signal } = {}) => exclusively(() => takeCheckpoint({ ...store, signal }, since)),
    changes: (turns) => summarize(store, turns),
    diff: (turns, { binary } = {}) => diff(store, turns, binary),
    undo: (turns) => exclusively(() => undo(store, turns)),
    prune: (keep) =>
      exclusively(
        () => prune(store, keep),
        () => {},
      ),
  };
}

function checkRoot({ root }: Store): void {
  if (look(root)?.isDirectory() && realpathSync.native(root) === root) return;
  throw new WorkdirError(
    "WorkdirUnusable",
    `${root} is not a folder, or a link has taken its place. Create the folder and try again.`,
  );
}
