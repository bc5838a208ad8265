import { verbatimLines } from "@oz0/printable";

const spelledOut = /(\\u\{[\da-f]+\}|⟨\d+ [a-z ]+⟩)/;

/** Text that a person decides on: in its stored order, with whatever would be invisible spelled out and marked. */
export function Verbatim({ text }: { text: string }) {
  const shown = verbatimLines(text).join("\n");
  const parts = shown === text ? [text] : shown.split(spelledOut);
  return <bdo dir="ltr">{parts.map((part, index) => (index % 2 ? <mark>{part}</mark> : part))}</bdo>;
}

export function Code({ text, class: kind = "" }: { text: string; class?: string }) {
  return (
    <pre class={`code ${kind}`}>
      <Verbatim text={text} />
    </pre>
  );
}
