export interface FilePatch {
  name: string;
  /** What git says of the file itself, such as `new file mode 100755`. */
  notes: string[];
  hunks: string;
  insertions: number;
  deletions: number;
}

/** A git patch, file by file. No line of a file's content can pass for a header, since each has a mark in front. */
export function splitPatch(patch: string): FilePatch[] {
  return `\n${patch}`
    .split("\ndiff --git ")
    .slice(1)
    .map((section) => {
      const [names = "", ...lines] = section.split("\n");
      const firstHunk = lines.findIndex((line) => line.startsWith("@@"));
      const body = firstHunk < 0 ? [] : lines.splice(firstHunk);
      return {
        // Both names are the same, unless the file was renamed.
        name: /^"?a\/(.+?)"? "?b\/\1"?$/s.exec(names)?.[1] ?? names,
        notes: lines.filter((line) =>
          /^((new|old|deleted) (file )?mode \d+$|GIT binary patch$|Binary files )/.test(line),
        ),
        hunks: body.join("\n"),
        insertions: body.filter((line) => line.startsWith("+")).length,
        deletions: body.filter((line) => line.startsWith("-")).length,
      };
    });
}
