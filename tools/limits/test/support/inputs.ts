import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { linkSync, mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { Readable, type Writable } from "node:stream";
import { onTestFinished } from "vitest";

export const nested = (depth: number) => "[".repeat(depth) + "]".repeat(depth);
export const times = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));

/** Writes `start`, and then pieces for as long as anything reads them. */
export function pour(output: Writable, start = "", piece = (_index: number) => "x".repeat(65_536)): void {
  const pieces = Readable.from(
    (function* () {
      yield start;
      for (let index = 0; ; index++) yield piece(index);
    })(),
  );
  pieces.pipe(output.on("error", () => {}));
  onTestFinished(() => void pieces.destroy());
}

/** A file that takes no room on the disk for what follows its start. */
export function writeSparse(file: string, size: number, start: string | Buffer = ""): void {
  writeFileSync(file, start);
  truncateSync(file, size);
}

/** Links are quicker to make than files, but a file may have only so many. */
export function fillFolder(folder: string, count: number): void {
  mkdirSync(folder, { recursive: true });
  // Several times as quick as rmSync.
  onTestFinished(() => void execFileSync("rm", ["-rf", folder]));
  const file = (index: number) => join(folder, `${index}.yaml`);
  for (let index = 0; index < count; index++) {
    if (index % 10_000 === 0) writeFileSync(file(index), "");
    else linkSync(file(index - 1), file(index));
  }
}

export async function listen(handler: RequestListener): Promise<string> {
  const server = createServer(handler).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
