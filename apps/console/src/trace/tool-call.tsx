import { oneLine, printable } from "@oz0/printable";
import { Fold } from "../ui/fold.tsx";
import { Code } from "../ui/verbatim.tsx";
import type { CallEntry, EventOf } from "./to-entries.ts";

const marks = { completed: "✓", failed: "✗", cancelled: "–", open: "○" };

export function ToolCall({ tool, title, announced, decisions, status, output }: CallEntry) {
  const { command, paths = [], input } = announced ?? {};
  const decision = decisions.at(-1);
  const summary = (
    <>
      <span class={`mark ${status ?? "open"}`} role="img" aria-label={status ?? "not finished"}>
        {marks[status ?? "open"]}
      </span>
      {(command ?? title) !== tool && <span class="muted clip tool">{oneLine(tool, 80)}</span>}
      <span class="clip mono grow">{oneLine(command ?? title, 200)}</span>
      {decision && <Verdict {...decision} />}
    </>
  );
  return (
    <Fold class="card fold" summary={summary}>
      {() => (
        <div class="stack inside">
          <Code isCommand={command !== undefined} text={command ?? [title, ...paths].join("\n")} />
          {decisions.map((one) => (
            <p>
              <Verdict {...one} /> {oneLine(one.reason)}
            </p>
          ))}
          {command === undefined && input !== undefined && <Code text={JSON.stringify(input, null, 2)} />}
          {output && <pre class="code">{printable(output)}</pre>}
        </div>
      )}
    </Fold>
  );
}

function Verdict({ allowed, by, shadowed }: EventOf<"decision">) {
  if (shadowed) return <span class="badge warn">not run: shadow</span>;
  const tone = allowed ? (by === "policy" ? "plain" : "good") : "bad";
  return <span class={`badge ${tone}`}>{`${allowed ? "allowed" : "refused"} by ${by}`}</span>;
}
