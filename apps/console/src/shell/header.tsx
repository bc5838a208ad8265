import { useSession } from "../api/session.ts";
import { linkTo, type Route } from "./route.ts";

export const pageNames: Record<Route["page"], string> = { inbox: "Inbox", jobs: "Jobs", spend: "Spend" };

interface Props {
  page: Route["page"];
  waiting: string;
  killed: boolean;
  onSignOut: () => void;
}

/** Warnings appear inside it, because a banner would move the page under a finger. */
export function Header({ page, waiting, killed, onSignOut }: Props) {
  const { me, changes } = useSession();
  return (
    <header class="top">
      <span class="brand">
        <img src="icon.svg" alt="" /> oz0
      </span>
      <nav aria-label="Pages">
        {(Object.keys(pageNames) as Route["page"][]).map((name) => (
          <a key={name} href={linkTo(name)} aria-current={name === page ? "page" : undefined}>
            {pageNames[name]} {name === "inbox" && waiting && <span class="count">{waiting}</span>}
          </a>
        ))}
      </nav>
      <span class="warnings" role="status">
        {!changes.online && <span class="badge warn">Reconnecting…</span>}
        {changes.online && killed && (
          <a class="badge bad" href={linkTo("spend")}>
            Kill switch on
          </a>
        )}
      </span>
      <span class="who muted">
        <span class="wide-only">{me.name} · </span>
        {me.role} of {me.tenant}
      </span>
      <button class="quiet" onClick={onSignOut}>
        Sign out
      </button>
    </header>
  );
}
