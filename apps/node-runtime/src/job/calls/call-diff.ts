import { relative } from "node:path";
import type { Diff } from "@oz0/permission-engine";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";

const MAX_EDITS = 2000;

/** The change that a call would make, as a unified diff. */
export function renderDiffs(diffs: Diff[], workdir: string): string {
  return diffs
    .map(({ path, oldText = "", newText }) => {
      const name = relative(workdir, path);
      const options = { maxEditLength: MAX_EDITS, headerOptions: FILE_HEADERS_ONLY };
      const patch = createTwoFilesPatch(
        name,
        name,
        ended(oldText),
        ended(newText),
        undefined,
        undefined,
        options,
      );
      return patch ?? `--- ${name}\n+++ ${name}\n${marked("-", oldText)}${marked("+", newText)}`;
    })
    .join("");
}

// Agents give fragments, whose missing last newline says nothing about the file.
function ended(text: string): string {
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}

function marked(mark: string, text: string): string {
  return ended(text).replace(/[^\n]*\n/g, `${mark}$&`);
}
