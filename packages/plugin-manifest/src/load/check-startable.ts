import { closeSync, openSync, readSync, statSync } from "node:fs";
import { explainFailure, UnreadableFile } from "./read-text.ts";

/** Throws for a file that the system would not start. For a script from Windows, it would say "not found". */
export function checkStartable(path: string): void {
  if ((statSync(path).mode & 0o100) === 0)
    throw new UnreadableFile("is not executable. Run chmod +x on it, or name its interpreter before it.");
  const start = Buffer.alloc(256);
  const file = explainFailure(() => openSync(path, "r"));
  readSync(file, start);
  closeSync(file);
  if (/^\ufeff#!|^#!.*\r/.test(start.toString())) {
    throw new UnreadableFile(
      "cannot start with a byte-order mark or CRLF in its #! line. Save it with neither, or name its interpreter before it.",
    );
  }
}
