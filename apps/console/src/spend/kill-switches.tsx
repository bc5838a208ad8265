import type { KillSwitch, Scope } from "@oz0/job-store";
import { describeScope, oneLine, printable } from "@oz0/printable";
import { useState } from "preact/hooks";
import { useSession } from "../api/session.ts";
import { useAction } from "../api/use-action.ts";
import type { Resource } from "../api/use-resource.ts";
import { Confirm } from "../ui/confirm.tsx";
import { typedIn } from "../ui/form.tsx";
import { Problem } from "../ui/problem.tsx";
import { Time } from "../ui/time.tsx";

export function KillSwitches({ switches }: { switches: Resource<KillSwitch[]> }) {
  const { client, me } = useSession();
  const { error, run } = useAction();
  const [warnings, setWarnings] = useState<string[]>([]);
  const isAdmin = me.role === "admin";

  async function turn(on: boolean, scope: Scope): Promise<void> {
    setWarnings(
      (await client.send<{ warnings: string[] }>("PUT", "/kill-switches", { on, ...scope })).warnings,
    );
    switches.reload();
  }

  return (
    <section class="card stack" aria-label="Kill switch">
      <header class="row spread">
        <div>
          <h2>Kill switch {switches.data && (switches.data.length > 0 ? "is on" : "is off")}</h2>
          <p class="muted">It aborts model calls in flight and fails their jobs.</p>
        </div>
        {isAdmin && (
          <Confirm
            label={switches.data?.length ? "Add another…" : "Turn on…"}
            question="Turn the kill switch on?"
            verb="Stop the jobs"
            onConfirm={(fields) =>
              turn(true, { agent: typedIn(fields, "agent"), provider: typedIn(fields, "provider") })
            }
          >
            <p>The jobs that it covers fail, and so does any that starts before it is turned off.</p>
            <ScopeField name="agent" />
            <ScopeField name="provider" />
          </Confirm>
        )}
      </header>
      {switches.data?.map(({ since, ...scope }) => (
        <div key={describeScope(scope)} class="callout bad row spread">
          <span>
            On for <strong>{oneLine(describeScope(scope))}</strong> since <Time at={since} />
          </span>
          {isAdmin && <button onClick={() => run(() => turn(false, scope))}>Turn off</button>}
        </div>
      ))}
      {warnings.map((warning) => (
        <p class="callout warn" role="alert">
          {printable(warning)}
        </p>
      ))}
      <Problem text={error} />
    </section>
  );
}

function ScopeField({ name }: { name: keyof Scope }) {
  return (
    <label class="field">
      Only this {name}
      <input name={name} placeholder={`Every ${name}`} autocomplete="off" autocapitalize="off" />
    </label>
  );
}
