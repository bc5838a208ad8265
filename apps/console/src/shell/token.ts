const KEY = "oz0-token";

/** Moves a token from the address into this tab's storage, and goes on to `next`. Returns the tab's token. */
export function takeToken(next = ""): string | null {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  if (given !== null) {
    history.replaceState(null, "", location.pathname + next);
    keepToken(given);
  }
  return sessionStorage.getItem(KEY);
}

/** Takes a token or a whole link, as pasted, or null to forget the token. Returns what it kept. */
export function keepToken(pasted: string | null): string | null {
  // What a header cannot hold is no part of any token.
  const token = pasted?.replace(/^.*#token=/s, "").replace(/[^\x21-\x7e]/g, "") || null;
  if (token === null) sessionStorage.removeItem(KEY);
  else sessionStorage.setItem(KEY, token);
  return token;
}
