// Control characters move the cursor, and bidirectional marks reorder what is shown.
const steering = /[^\P{Cc}\n\t]|[\p{Bidi_Control}\u2028\u2029]/gu;
// In something to be approved, so does whatever is invisible or passes for a space.
const hidden = /[^\P{Cc}\n\t]|[\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2028\u2029\u2800]|[^\P{Zs} ]/gu;

/** Prose from an agent, a model or a file, made unable to steer a terminal or reorder a page. */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(steering, spellOut);
}

/** As `printable`, on one line. */
export function oneLine(text: string, maxLength = Infinity): string {
  // A cut may fall in the middle of a character.
  const shown = text.length > maxLength ? `${text.slice(0, maxLength - 1).replace(/\p{Cs}$/u, "")}…` : text;
  return printable(shown).replace(/[\n\t]+/g, " ");
}

/** Text that a person decides on: every character shows, and padding cannot push a part out of sight. */
export function verbatimLines(text: string): string[] {
  return text
    .replace(hidden, spellOut)
    .replace(/[ \t][ \t]+/g, countBlanks)
    .replace(/\n[ \t\n]*\n/g, countEmptyLines)
    .split("\n");
}

/** As `verbatimLines`, on one line. A line break is marked, since a space would join two commands into one. */
export function verbatimLine(text: string): string {
  return verbatimLines(text).join(" ⏎ ");
}

/** JSON leaves C1 controls and bidirectional marks as they are, and a terminal would obey them. */
export function printableJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(
    steering,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

// These count here, because a count in the pattern overflows the stack on a very long run.
function countBlanks(run: string): string {
  return run.length >= 64 || run.replaceAll(" ", "").length >= 12 ? `⟨${run.length} blanks⟩` : run;
}

function countEmptyLines(run: string): string {
  const lines = run.split("\n").length - 2;
  return lines >= 4 ? `\n⟨${lines} empty lines⟩\n` : run;
}

function spellOut(character: string): string {
  return `\\u{${character.codePointAt(0)!.toString(16)}}`;
}
