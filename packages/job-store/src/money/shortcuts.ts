import { CompiledQuery } from "kysely";
import type { WriteAtOnce } from "../database.ts";
import { amountOf, holdOf } from "./amounts.ts";
import { DAY_KEY, DAY_SUMS } from "./daily-spend.ts";
import { lockFamilies } from "./locks.ts";
import { periodAround } from "./periods.ts";
import { newReservationId } from "./reservations.ts";
import type { Amount, Charge, Claim, Payer, Reservation } from "./types.ts";

// The plainest reservation and settlement, each as one PostgreSQL statement. They decide nothing: whatever is not plain
// changes no row here, and is left to `Books`.

const MOST = Number.MAX_SAFE_INTEGER;

// It locks the quotas in the order that `Books` does.
const COVERING = `call as not materialized (
    select $1::text as tenant, $2::text as root, $3::text as job, $4::text as agent, $5::text as provider,
      $6::bigint as id, $7::bigint as held_usd, $8::bigint as held_tokens,
      $9::bigint as time, $10::bigint as hour, $11::bigint as day, $12::bigint as month
  ), covering as (
    select caps.*, case unit when 'tokens' then held_tokens else held_usd end as hold,
      period = case per when 'hour' then call.hour when 'day' then call.day when 'month' then call.month else period end
        as current
    from caps, call
    where caps.tenant = call.tenant and caps.job = any(array[call.root, call.job, ''])
      and caps.agent in ('', call.agent) and caps.provider in ('', call.provider)
    order by name for update of caps
  )`;

const SAME_CAP = `(caps.tenant, caps.job, caps.name, caps.unit) = (covering.tenant, covering.job, covering.name, covering.unit)`;

const RESERVE = `with ${COVERING}, opened as (
    insert into reservations (tenant, root, job, agent, provider, id, time, nano_usd, tokens, holder, if_lost)
    select tenant, root, job, agent, provider, id, time, held_usd, held_tokens, $13, $14 from call
    where not exists (
        select from covering where not current or hold > "limit" - spent - reserved or (unit = 'nanoUsd' and not $15)
      ) and not exists (
        select from kill_switches
        where tenant = call.tenant and active = 1 and agent in ('', call.agent) and provider in ('', call.provider)
      )
    returning 1
  ), held as (
    update caps set reserved = covering.reserved + hold from covering, opened where ${SAME_CAP}
  )
  select from opened`;

const SETTLE = `with ${COVERING}, closed as (
    delete from reservations where id = $6 and not exists (select from covering where not current) returning 1
  ), charged as (
    insert into charges (tenant, root, job, agent, provider, time, model, input_tokens, output_tokens, nano_usd, estimated)
    select tenant, root, job, agent, provider, time, $13, $14, $15, $16, $17 from call, closed
    returning *
  ), counted as (
    update caps set reserved = greatest(0, covering.reserved - hold), spent = least(${MOST}, covering.spent + case
      when time < covering.period then 0 when covering.unit = 'tokens' then $18 else coalesce(nano_usd, 0) end)
    from covering, charged where ${SAME_CAP}
  )
  insert into daily_spend as sums
    (tenant, time, agent, provider, model, input_tokens, output_tokens, nano_usd, estimated, calls, unpriced)
  select tenant, $11, agent, provider, model, input_tokens, output_tokens, coalesce(nano_usd, 0), estimated, 1,
    (nano_usd is null)::int
  from charged
  on conflict (${DAY_KEY.join()}) do update set
    ${DAY_SUMS.map((sum) => `${sum} = least(${MOST}, sums.${sum} + excluded.${sum})`).join()}`;

/** Grants all of a claim, if it fits under every cap and no kill switch is on. */
export async function reserveAtOnce(
  write: WriteAtOnce,
  holder: string,
  payer: Payer,
  { most, ifLost }: Claim,
): Promise<Reservation | undefined> {
  const hold = holdOf(most);
  if (hold.tokens < most.tokens || hold.nanoUsd < (most.nanoUsd ?? 0)) return undefined;
  const id = newReservationId();
  const values = [...describeCall(payer, id, most), holder, JSON.stringify(ifLost), most.nanoUsd !== null];
  const granted = await write(CompiledQuery.raw(RESERVE, values), {
    locks: lockFamilies([payer]),
    holder,
    verify: async (queries) =>
      (await queries.selectFrom("reservations").select("id").where("id", "=", id).execute()).length > 0,
  });
  return granted ? { granted: most, payer, ifLost, id } : undefined;
}

/** False when a quota has a new period to enter, or the reservation is closed already. */
export function settleAtOnce(
  write: WriteAtOnce,
  { payer, id, granted }: Reservation,
  charge: Charge,
): Promise<boolean> {
  const { model, inputTokens, outputTokens, nanoUsd, estimated } = charge;
  const values = [
    ...describeCall(payer, id, granted),
    model,
    inputTokens,
    outputTokens,
    nanoUsd,
    Number(estimated),
    amountOf(charge).tokens,
  ];
  // A second settlement changes nothing.
  return write(CompiledQuery.raw(SETTLE, values), {
    locks: lockFamilies([payer]),
    verify: async () => false,
  });
}

function describeCall({ tenant, root, job, agent, provider }: Payer, id: number, granted: Amount): unknown[] {
  const { nanoUsd, tokens } = holdOf(granted);
  const now = Date.now();
  const periods = (["hour", "day", "month"] as const).map((per) => periodAround(per, now).start);
  return [tenant, root, job, agent, provider, id, nanoUsd, tokens, now, ...periods];
}
