import { count } from "@oz0/printable";
import { useState } from "preact/hooks";
import type { SpendReport } from "../api/types.ts";
import { Choice } from "../ui/choice.tsx";
import { describeCost } from "../ui/cost.ts";
import { Fold } from "../ui/fold.tsx";
import { axisTop, type Day, lastDays, sumDays } from "./chart-data.ts";
import { SpendTable } from "./spend-table.tsx";

const dayName = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric", timeZone: "UTC" });

/** Each bar is a radio button, so that arrow keys, a finger and a screen reader all reach its figures. */
export function SpendChart({ groups, total }: SpendReport) {
  const [length, setLength] = useState(30);
  const [chosen, setChosen] = useState<string>();
  const days = lastDays(groups, length, Date.now());
  const top = axisTop(days);
  const shown = days.find((day) => day.key === chosen) ?? days.at(-1)!;
  return (
    <section class="card stack" aria-label="Spend over time">
      <header class="row spread">
        <div>
          <p class="figure">{describeCost(sumDays(days))}</p>
          <p class="muted">
            in the last {length} days; {describeCost(total)} in all
          </p>
        </div>
        <Choice
          label="Period"
          options={[7, 30, 90]}
          value={length}
          onChange={setLength}
          describe={(n) => `${n} days`}
        />
      </header>
      <div class="chart">
        <div class="amounts" aria-hidden>
          {[top, top / 2, 0].map((amount) => (
            <span>${amount.toFixed(top < 2 ? 2 : 0)}</span>
          ))}
        </div>
        <div class="bars" role="radiogroup" aria-label="Spend by day, in UTC">
          {days.map((day) => (
            <label
              key={day.key}
              class={day.cost_usd === null ? "unpriced" : undefined}
              onPointerEnter={() => setChosen(day.key)}
            >
              <input
                type="radio"
                name="day"
                aria-label={describeDay(day)}
                checked={day === shown}
                onChange={() => setChosen(day.key)}
              />
              {day.calls > 0 && <span style={{ height: `${(100 * day.known_cost_usd) / top}%` }} />}
            </label>
          ))}
        </div>
        <div class="dates" aria-hidden>
          <span>{nameOf(days[0]!)}</span>
          <strong>{describeDay(shown)}</strong>
          <span>{nameOf(days.at(-1)!)}</span>
        </div>
      </div>
      {total.unpriced_calls > 0 && (
        <p class="callout warn">
          The cost leaves out {count(total.unpriced_calls, "call")} with no known price; such days are
          striped. Give a price with <code>oz0 provider set NAME --price MODEL=IN/OUT</code>.
        </p>
      )}
      <Fold class="aside" summary="As a table">
        {() => (
          <SpendTable
            heading="Day (UTC)"
            rows={groups.filter(({ key }) => key >= days[0]!.key).toReversed()}
          />
        )}
      </Fold>
    </section>
  );
}

function nameOf({ key }: Day): string {
  return dayName.format(new Date(key));
}

function describeDay(day: Day): string {
  return `${nameOf(day)}: ${describeCost(day)}, ${count(day.calls, "call")}`;
}
