import { accessSync, lstatSync, type Stats } from "node:fs";

// A file name is bytes and need not be UTF-8. So inside this package, a path relative to the workdir is a
// string with one character for each byte (latin1), and the workdir itself is "".

export function toBytes(text: string): string {
  return Buffer.from(text).toString("latin1");
}

export function toText(path: string): string {
  return Buffer.from(path, "latin1").toString();
}

export function onDisk(root: string, path: string): Buffer {
  return Buffer.from(`${toBytes(root)}/${path}`, "latin1");
}

export function childOf(folder: string, name: string): string {
  return folder === "" ? name : `${folder}/${name}`;
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The folders above a path, outermost first, without the workdir. */
export function ancestorsOf(path: string): string[] {
  const parent = parentOf(path);
  return parent === "" ? [] : [...ancestorsOf(parent), parent];
}

/** For absolute paths. A folder contains itself. */
export function contains(folder: string, path: string): boolean {
  return `${path}/`.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}

/** Undefined for whatever is missing or out of reach. */
export function look(path: string | Buffer): Stats | undefined {
  return attempt(() => lstatSync(path, { throwIfNoEntry: false }));
}

export function mayAccess(path: Buffer, needs: number): boolean {
  return attempt(() => (accessSync(path, needs), true)) ?? false;
}

export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
