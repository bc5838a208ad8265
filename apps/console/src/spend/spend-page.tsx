import type { KillSwitch } from "@oz0/job-store";
import { useSession } from "../api/session.ts";
import type { SpendReport } from "../api/types.ts";
import { type Resource, useResource } from "../api/use-resource.ts";
import { Pending } from "../ui/problem.tsx";
import { KillSwitches } from "./kill-switches.tsx";
import { Quotas } from "./quotas.tsx";
import { SpendChart } from "./spend-chart.tsx";
import { SpendTable } from "./spend-table.tsx";

export function SpendPage({ switches }: { switches: Resource<KillSwitch[]> }) {
  const { data, error } = useSpend("day");
  return (
    <main class="page">
      <div class="stack">
        <h1>Spend</h1>
        <KillSwitches switches={switches} />
        {data ? <SpendChart {...data} /> : <Pending error={error} />}
        <Quotas />
        <div class="columns">
          <Breakdown by="agent" heading="Agent" />
          <Breakdown by="model" heading="Model" />
        </div>
      </div>
    </main>
  );
}

function Breakdown({ by, heading }: { by: "agent" | "model"; heading: string }) {
  const { data } = useSpend(by);
  if (!data?.groups.length) return null;
  return (
    <section class="card stack" aria-label={`By ${by}`}>
      <h2>By {by}, all time</h2>
      <SpendTable
        heading={heading}
        rows={data.groups.toSorted((a, b) => b.known_cost_usd - a.known_cost_usd)}
      />
    </section>
  );
}

// Three reports whenever a job moves would be too many.
function useSpend(by: "day" | "agent" | "model") {
  const { client, changes } = useSession();
  return useResource<SpendReport>(client, `/spend?by=${by}`, changes.polls);
}
