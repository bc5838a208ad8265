import { printable } from "@oz0/printable";

export function Problem({ text }: { text?: string }) {
  if (text === undefined) return null;
  return (
    <p class="callout bad" role="alert">
      {printable(text)}
    </p>
  );
}

/** Stands in for data that has not come. */
export function Pending({ error }: { error?: string }) {
  return <div class="empty">{error ? <Problem text={error} /> : <p class="loading">Loading…</p>}</div>;
}
