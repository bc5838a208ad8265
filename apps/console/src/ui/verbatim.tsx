import { verbatimLines } from "@oz0/printable";

const marked = /(\\u\{[\da-f]+\}|⟨\d+ [a-z ]+⟩|\n)/;

interface Props {
  text: string;
  /** In a command, a line's end starts another command, so it must not pass for a wrap. */
  showEnds?: boolean;
}

/** Text that a person decides on: in its stored order, with whatever would be invisible spelled out and marked. */
export function Verbatim({ text, showEnds }: Props) {
  const shown = verbatimLines(text).join("\n");
  const altered = shown !== text;
  const mark = (part: string) => {
    if (part === "\n") return showEnds ? <span class="line-end">{part}</span> : part;
    return altered ? <mark>{part}</mark> : part;
  };
  const parts = altered || showEnds ? shown.split(marked) : [shown];
  return <bdo dir="ltr">{parts.map((part, index) => (index % 2 ? mark(part) : part))}</bdo>;
}

export function Code({ text, isCommand }: { text: string; isCommand?: boolean }) {
  return (
    <pre class={isCommand ? "code command" : "code"}>
      <Verbatim text={text} showEnds={isCommand} />
    </pre>
  );
}
