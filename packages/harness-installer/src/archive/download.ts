import { createHash, type Hash } from "node:crypto";
import { createReadStream } from "node:fs";
import { open, rm, stat } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { basename } from "node:path";
import { InstallError } from "../install-error.ts";
import type { ArchivePin } from "../pin.ts";
import type { Task } from "../types.ts";
import { get } from "./get.ts";
import { releaseChunks } from "./release-chunks.ts";

const maxArchiveBytes = 4 * 2 ** 30;
const progressEveryMs = 200;

/** Leaves the archive at `file` with the pinned SHA-256, going on from what an earlier attempt left there. */
export async function download(pin: ArchivePin, file: string, task: Task): Promise<void> {
  const kept = (await stat(file).catch(() => undefined))?.size ?? 0;
  if (kept > 0) {
    const hash = createHash("sha256");
    for await (const chunk of releaseChunks(createReadStream(file))) hash.update(chunk);
    if (hash.copy().digest("hex") === pin.sha256) return;
    if ((await fetchRest(pin, file, { offset: kept, hash }, task)) === pin.sha256) return;
  }
  const actual = await fetchRest(pin, file, fromStart(), task);
  if (actual === pin.sha256) return;
  await rm(file);
  throw new InstallError(
    "ChecksumMismatch",
    `${pin.label} has the SHA-256 ${actual}, not the pinned ${pin.sha256}. Nothing was unpacked. Check the URL and the pin.`,
  );
}

interface Position {
  offset: number;
  hash: Hash;
}

function fromStart(): Position {
  return { offset: 0, hash: createHash("sha256") };
}

/** Returns the SHA-256 of the whole file. */
async function fetchRest(pin: ArchivePin, file: string, kept: Position, task: Task): Promise<string> {
  let response: IncomingMessage | undefined;
  try {
    const range = kept.offset > 0 ? { range: `bytes=${kept.offset}-` } : {};
    response = await get(pin.url, { "user-agent": "oz0", ...range }, task.signal);
    const { statusCode, headers } = response;
    // What was kept is longer than the archive.
    if (statusCode === 416 && kept.offset > 0) return kept.hash.digest("hex");
    if (statusCode !== 200 && statusCode !== 206) throw new Error(`the server answered ${statusCode}`);

    const { offset, hash } = statusCode === 206 ? kept : fromStart();
    const report = createReporter(pin, offset + Number(headers["content-length"]), task);
    let size = offset;
    report(size);
    const output = await open(file, offset > 0 ? "a" : "w");
    try {
      for await (const chunk of releaseChunks(response)) {
        hash.update(chunk);
        await output.writeFile(chunk);
        report((size += chunk.length));
      }
    } finally {
      await output.close();
    }
    return hash.digest("hex");
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new InstallError(
      "DownloadFailed",
      `Could not download ${pin.label}: ${message || code}. Check the URL, the network and HTTPS_PROXY, then try again.`,
      { cause: error },
    );
  } finally {
    response?.destroy();
  }
}

/** `total` is NaN when the server does not say. */
function createReporter(pin: ArchivePin, total: number, { onProgress }: Task): (size: number) => void {
  const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
  let reportedAt = -Infinity;
  return (size) => {
    if (size > maxArchiveBytes || total > maxArchiveBytes)
      throw new Error(`it is larger than ${maxArchiveBytes / 2 ** 30} GiB`);
    if (size !== total && performance.now() - reportedAt < progressEveryMs) return;
    reportedAt = performance.now();
    const amount = total ? `${megabytes(size)} of ${megabytes(total)}` : megabytes(size);
    onProgress?.({ step: "downloading", message: `Downloading ${basename(pin.label)}: ${amount} MB` });
  };
}
