import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdir, readlink, rm, symlink } from "node:fs/promises";
import { connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

interface LockOptions {
  onWait: () => void;
  signal?: AbortSignal;
}

const longestSocketFolder = 70;

/**
 * Runs `work` while no other process does. Lock libraries find a dead holder only after a time-out or need an addon,
 * so here the holder listens on a socket, which the kernel closes the moment it dies. Turns are numbered links to
 * those sockets; a number is never taken twice, so two processes cannot both take over from a dead one.
 */
export async function withLock<T>(folder: string, options: LockOptions, work: () => Promise<T>): Promise<T> {
  await mkdir(folder, { recursive: true });
  const sockets = Buffer.byteLength(tmpdir()) <= longestSocketFolder ? tmpdir() : "/tmp";
  const address = join(sockets, `oz0-lock-${randomBytes(8).toString("hex")}`);
  const waiters: Socket[] = [];
  const server = createServer((waiter) => waiters.push(waiter.on("error", () => {})));
  await once(server.listen(address), "listening");
  try {
    for (let turn = 0; !(await claim(join(folder, `${turn}`), address)); turn++) {
      await waitForEnd(await readlink(join(folder, `${turn}`)), options);
    }
    options.signal?.throwIfAborted();
    return await work();
  } finally {
    server.close();
    for (const waiter of waiters) waiter.destroy();
  }
}

async function claim(link: string, address: string): Promise<boolean> {
  try {
    await symlink(address, link);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}

async function waitForEnd(address: string, { onWait, signal }: LockOptions): Promise<void> {
  const holder = connect(address, onWait).resume();
  try {
    await once(holder, "close", { signal });
  } catch (error) {
    signal?.throwIfAborted();
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ECONNREFUSED") await rm(address, { force: true });
    else if (code !== "ENOENT" && code !== "ECONNRESET") throw error;
  } finally {
    holder.destroy();
  }
}
