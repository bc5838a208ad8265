import {
  closeSync,
  constants,
  createReadStream,
  fstatSync,
  ftruncateSync,
  openSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { AS_IT_IS, beneath } from "../beneath.ts";
import { contains } from "../paths.ts";
import { SandboxError } from "../sandbox-error.ts";
import type { FileService } from "../types.ts";
import { relativeToWorkdir, type Place } from "./place.ts";
import { readLineRange } from "./read-line-range.ts";

const REASONS: Record<string, string> = {
  ELOOP: "is a link, and links are not followed",
  ENOTDIR: "leads through a link or a file, and links are not followed",
  EISDIR: "is not a regular file",
  ENXIO: "is not a regular file",
  EROFS: "is read-only in this session",
};

/** Works through the sandbox's own mounts, so it can reach nothing that the agent could not. */
export function createFileService(
  place: Place,
  masked: readonly string[],
  isClosed: () => boolean,
): FileService {
  function open(path: string, flags: number): number {
    if (isClosed()) throw new SandboxError("refused", "The sandbox is closed.");
    const relative = relativeToWorkdir(place, path);
    if (masked.some((mask) => contains(mask, join(place.workdir, relative)))) {
      throw new SandboxError("refused", `${path} is hidden from this agent.`);
    }
    const root = place.namespaces.view + place.workdir;
    const create = (flags & constants.O_CREAT) !== 0;
    const file = beneath(root, relative || ".", (entry) => openSync(entry, flags | AS_IT_IS), { create });
    if (fstatSync(file).isFile()) return file;
    closeSync(file);
    throw new SandboxError("refused", `${path} is not a regular file.`);
  }

  let reading: Promise<unknown> = Promise.resolve();
  // One at a time, or a flood of reads would hold as many files in memory.
  const readInTurn: typeof explained = (path, call) => {
    const read = reading.then(() => explained(path, call));
    reading = read.then(
      () => {},
      () => {},
    );
    return read;
  };

  return {
    readTextFile: ({ path, line, limit }) =>
      readInTurn(path, async () => {
        const chunks = createReadStream("", { fd: open(path, constants.O_RDONLY) });
        return { content: await readLineRange(chunks, { path, first: line ?? 1, count: limit ?? Infinity }) };
      }),
    writeTextFile: ({ path, content }) =>
      explained(path, () => {
        const bytes = Buffer.from(content);
        const file = open(path, constants.O_WRONLY | constants.O_CREAT);
        try {
          writeFileSync(file, bytes);
          ftruncateSync(file, bytes.length);
        } finally {
          closeSync(file);
        }
        return {};
      }),
  };
}

async function explained<T>(path: string, call: () => T | Promise<T>): Promise<T> {
  try {
    return await call();
  } catch (cause) {
    if (cause instanceof SandboxError) throw cause;
    const { code = "unknown error" } = cause as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new SandboxError("not-found", `${path} does not exist.`, { cause });
    throw new SandboxError("refused", `${path} ${REASONS[code] ?? `cannot be used (${code})`}.`, { cause });
  }
}
