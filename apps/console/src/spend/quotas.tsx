import type { QuotaState } from "@oz0/job-store";
import { count, describeScope, formatCost, oneLine, thousands } from "@oz0/printable";
import { useSession } from "../api/session.ts";
import { useResource } from "../api/use-resource.ts";

export function Quotas() {
  const { client, changes } = useSession();
  const { data } = useResource<QuotaState[]>(client, "/quotas", changes.polls);
  if (!data?.length) return null;
  return (
    <section class="card stack" aria-label="Quotas">
      <h2>Quotas</h2>
      {data.map((quota) => (
        <label key={quota.name} class="field">
          <span class="row spread">
            <span>
              {oneLine(quota.name)} <span class="muted">for {oneLine(describeScope(quota))}</span>
            </span>
            <span class="muted">
              {"usd" in quota
                ? `${formatCost(quota.spent)} of ${formatCost(quota.usd)}`
                : `${thousands(quota.spent)} of ${count(quota.tokens, "token")}`}{" "}
              {quota.per === "day" ? "today" : `this ${quota.per}`}
            </span>
          </span>
          <progress value={quota.spent} max={"usd" in quota ? quota.usd : quota.tokens} />
        </label>
      ))}
    </section>
  );
}
