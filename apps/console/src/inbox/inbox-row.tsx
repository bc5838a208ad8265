import { oneLine } from "@oz0/printable";
import { useLayoutEffect, useRef } from "preact/hooks";
import { linkTo } from "../shell/route.ts";
import { Ago } from "../ui/time.tsx";
import { summarise } from "./summarise.ts";
import type { Row } from "./use-rows.ts";

/** A row only opens its request, since it shows too little to answer by. */
export function InboxRow({ approval, open, selected }: Row & { selected: boolean }) {
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (selected) row.current!.scrollIntoView({ block: "nearest" });
  }, [selected]);
  const { label, subject } = summarise(approval.request);
  return (
    <li ref={row} class={open ? undefined : "closed"}>
      <a href={linkTo("inbox", approval.id)} aria-current={selected || undefined}>
        <span class="row spread">
          <strong>{label}</strong>
          <small class="muted">{open ? <Ago at={approval.created_at} /> : "closed"}</small>
        </span>
        <span class="clip mono">{oneLine(subject, 120)}</span>
      </a>
    </li>
  );
}
