import { randomInt } from "node:crypto";
import { type Database, statement } from "../database.ts";
import { holdOf } from "./amounts.ts";
import { type Books, payerColumns, withBooks } from "./books.ts";
import { decideClaim } from "./decide-claim.ts";
import type { MoneyTables } from "./tables.ts";
import type { Charge, Claim, Payer, Refusal, Reservation } from "./types.ts";

const insertReservation = statement<MoneyTables["reservations"]>()((queries, value) =>
  queries.insertInto("reservations").values({
    ...payerColumns(value),
    holder: value("holder"),
    id: value("id"),
    time: value("time"),
    nano_usd: value("nano_usd"),
    tokens: value("tokens"),
    if_lost: value("if_lost"),
  }),
);

const deleteReservation = statement<{ id: number }>()((queries, value) =>
  queries.deleteFrom("reservations").where("id", "=", value("id")),
);

export async function openReservation(
  books: Books,
  holder: string,
  payer: Payer,
  claim: Claim,
): Promise<Reservation | Refusal | "wait"> {
  const caps = await books.covering(payer);
  const granted = decideClaim(caps, claim);
  if (granted === "wait" || "refused" in granted) return granted;

  books.hold(caps, granted);
  const { tenant, root, job, agent, provider } = payer;
  const { nanoUsd, tokens } = holdOf(granted);
  const id = newReservationId();
  const row = {
    tenant,
    root,
    job,
    agent,
    provider,
    holder,
    id,
    tokens,
    nano_usd: nanoUsd,
    time: books.now,
    if_lost: JSON.stringify(claim.ifLost),
  };
  books.atCommit(insertReservation.with(books.queries, row));
  return { granted, payer, ifLost: claim.ifLost, id };
}

/** Chosen here, so that the row can be sent with the commit, and no later reservation has the same. */
export function newReservationId(): number {
  return randomInt(2 ** 48 - 1);
}

/** Whoever deletes a reservation's row charges for it, so that a call is charged exactly once. */
export async function closeReservation(
  books: Books,
  { id, payer, granted }: Omit<Reservation, "ifLost">,
  charges: readonly Charge[],
  time?: number,
): Promise<void> {
  const { numAffectedRows } = await deleteReservation(books.queries, { id });
  if (numAffectedRows) await books.charge(payer, granted, charges, time);
}

/** Charges the calls of dead processes as estimates, dated when they were made. */
export async function chargeLostCalls(database: Database): Promise<void> {
  const reservations = database.queries.selectFrom("reservations");
  const holders = (await reservations.select("holder").distinct().execute()).map((row) => row.holder);
  const alive = await Promise.all(holders.map((holder) => database.isAlive(holder)));
  for (const holder of holders.filter((_, index) => !alive[index])) {
    const lost = await reservations.selectAll().where("holder", "=", holder).execute();
    await withBooks(database, lost, async (books) => {
      await books.load(lost);
      for (const row of lost) {
        const reservation = {
          id: row.id,
          payer: row,
          granted: { nanoUsd: row.nano_usd, tokens: row.tokens },
        };
        const estimate: Charge = { ...JSON.parse(row.if_lost), estimated: true };
        await closeReservation(books, reservation, [estimate], Math.min(row.time, books.now));
      }
    });
  }
}
