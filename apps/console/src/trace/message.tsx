import { printable, thousands } from "@oz0/printable";
import { useState } from "preact/hooks";

// Laying out megabytes of text would freeze the page.
const SHOWN_LENGTH = 20_000;

/** Prose from a person or an agent, as text. A long one shows its end, and more on request. */
export function Message({ chunks, class: kind }: { chunks: string[]; class: string }) {
  const [length, setLength] = useState(SHOWN_LENGTH);
  const hidden = chunks.reduce((sum, chunk) => sum + chunk.length, 0) - length;
  let tail = "";
  for (let index = chunks.length - 1; index >= 0 && tail.length < length; index--)
    tail = chunks[index] + tail;
  return (
    <div class={`message ${kind}`}>
      {hidden > 0 && (
        <button class="quiet" onClick={() => setLength(length * 4)}>
          Show more of the {thousands(hidden)} characters before
        </button>
      )}
      <p class="prose">{printable(tail.slice(-length).trimEnd())}</p>
    </div>
  );
}
