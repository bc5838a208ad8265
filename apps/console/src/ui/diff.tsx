import { memo } from "preact/compat";
import { Verbatim } from "./verbatim.tsx";

const kinds: Record<string, string> = { "+": "added", "-": "removed", "@": "hunk" };

/** Every line of a unified diff. Lines of one kind share an element, so that a long diff stays cheap. */
export const Diff = memo(({ text }: { text: string }) => {
  const runs: { kind: string; lines: string[] }[] = [];
  for (const line of text.replace(/\n$/, "").split("\n")) {
    const kind = kinds[line.charAt(0)] ?? "same";
    if (runs.at(-1)?.kind === kind) runs.at(-1)!.lines.push(line);
    else runs.push({ kind, lines: [line] });
  }
  return (
    <div class="code diff">
      {runs.map(({ kind, lines }) => (
        <pre class={kind}>
          <Verbatim text={lines.join("\n")} />
        </pre>
      ))}
    </div>
  );
});
