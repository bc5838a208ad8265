export type Entry = { name: string } & (
  | { type: "directory" }
  | { type: "file"; mode: number; size: number; content: AsyncIterable<Buffer> }
  | { type: "symlink" | "hardlink"; target: string }
);

export function unsupportedEntry(name: string): Error {
  return new Error(`${JSON.stringify(name)} is not a file, a folder or a link`);
}

export function tooLarge(maxBytes: number): Error {
  return new Error(`it unpacks to more than ${Math.round(maxBytes / 2 ** 20)} MiB, like an archive bomb`);
}
