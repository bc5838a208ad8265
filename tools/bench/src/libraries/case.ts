import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { scratchFolder } from "../places.ts";

type Work = () => unknown;

/** Prepares an input of `scale` times the usual size, and returns work on it that can be done again and again. */
export type Case = (scale: number) => Work | Promise<Work>;

/** By package, and then by the exports that a case times: `first, second: what the input is`. */
export type Cases = Record<string, Record<string, Case>>;

export const afterSuite: Work[] = [];

export const list = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));

export function on<Input>(make: (scale: number) => Input, work: (input: Input) => unknown): Case {
  return (scale) => {
    const input = make(scale);
    return () => work(input);
  };
}

export const onText = (piece: string, pieces: number, work: (text: string) => unknown) =>
  on((scale) => piece.repeat(pieces * scale), work);

export const onList = <Item>(
  length: number,
  make: (index: number) => Item,
  work: (items: Item[]) => unknown,
) => on((scale) => list(length * scale, make), work);

/** For input that has no size: what grows is the number of calls. */
export const repeatedly = (work: Work, calls = 100) =>
  onList(
    calls,
    () => work,
    (works) => Promise.all(works.map(async (each) => each())),
  );

export function writeFolder(files: [path: string, text: string][] = []): string {
  const folder = scratchFolder();
  for (const [path, text] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

export async function answerWith(body: (path: string) => string | Buffer): Promise<string> {
  const server = createServer((request, response) =>
    request.resume().on("end", () => response.end(body(request.url!))),
  );
  afterSuite.push(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
