const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const full = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function Time({ at }: { at: string }) {
  return <time dateTime={at}>{full.format(new Date(at))}</time>;
}

export function Ago({ at }: { at: string }) {
  const past = Date.now() - Date.parse(at);
  return (
    <time dateTime={at} title={full.format(new Date(at))}>
      {describe(past)}
    </time>
  );
}

function describe(past: number): string {
  if (past < MINUTE) return "just now";
  if (past < HOUR) return `${Math.floor(past / MINUTE)} min ago`;
  return past < 48 * HOUR ? `${Math.floor(past / HOUR)} h ago` : `${Math.floor(past / (24 * HOUR))} days ago`;
}
