import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Client } from "../api/client.ts";
import { SessionContext } from "../api/session.ts";
import type { Me } from "../api/types.ts";
import { useChanges } from "../api/use-changes.ts";
import { useResource } from "../api/use-resource.ts";
import { Pending } from "../ui/problem.tsx";
import { Pages } from "./pages.tsx";
import { SignIn } from "./sign-in.tsx";
import { keepToken, takeToken } from "./token.ts";

export function App() {
  const [{ token, refused }, setAccess] = useState(() => ({ token: takeToken(), refused: false }));
  useLayoutEffect(() => {
    // A new link opened in this tab changes only the hash, and should lead back to where the person was.
    const takeNew = ({ oldURL }: HashChangeEvent) => {
      const token = takeToken(new URL(oldURL).hash);
      setAccess((now) => (token === now.token ? now : { token, refused: false }));
    };
    addEventListener("hashchange", takeNew);
    return () => removeEventListener("hashchange", takeNew);
  }, []);

  if (token === null)
    return <SignIn refused={refused} onToken={(given) => setAccess({ token: keepToken(given), refused })} />;
  // A late refusal of an earlier token says nothing about the one in use.
  const leave = (refused: boolean) =>
    setAccess((now) => (now.token === token ? { token: keepToken(null), refused } : now));
  return <SignedIn key={token} token={token} leave={leave} />;
}

function SignedIn({ token, leave }: { token: string; leave: (refused: boolean) => void }) {
  const client = useMemo(() => new Client(token, () => leave(true)), [token]);
  const changes = useChanges(client);
  const { data: me, error } = useResource<Me>(client, "/me", changes.online);
  if (!me) return <Pending error={error} />;
  return (
    <SessionContext.Provider value={{ client, me, changes }}>
      <Pages onSignOut={() => leave(false)} />
    </SessionContext.Provider>
  );
}
