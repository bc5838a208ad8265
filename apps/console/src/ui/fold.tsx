import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Props {
  summary: ComponentChildren;
  class?: string;
  startsOpen?: boolean;
  /** Called only while it is open. */
  children: () => ComponentChildren;
}

export function Fold({ summary, startsOpen = false, children, ...rest }: Props) {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details {...rest} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && children()}
    </details>
  );
}
