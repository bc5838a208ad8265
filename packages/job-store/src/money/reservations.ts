import type { Insertable } from "kysely";
import { type Database, statement } from "../database.ts";
import { holdOf } from "./amounts.ts";
import { type Books, payerColumns, withBooks } from "./books.ts";
import { decideClaim } from "./decide-claim.ts";
import type { MoneyTables } from "./tables.ts";
import type { Charge, Claim, Payer, Refusal, Reservation } from "./types.ts";

const insertReservation = statement<Omit<Insertable<MoneyTables["reservations"]>, "id">>()((queries, value) =>
  queries
    .insertInto("reservations")
    .values({
      ...payerColumns(value),
      holder: value("holder"),
      serial: value("serial"),
      time: value("time"),
      nano_usd: value("nano_usd"),
      tokens: value("tokens"),
      if_lost: value("if_lost"),
    })
    .returning("id"),
);

const deleteReservation = statement<{ id: number; holder: string; serial: number }>()((queries, value) =>
  queries
    .deleteFrom("reservations")
    .where("id", "=", value("id"))
    .where("holder", "=", value("holder"))
    .where("serial", "=", value("serial")),
);

let lastSerial = 0;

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
  const serial = ++lastSerial;
  const { rows } = await insertReservation(books.queries, {
    tenant,
    root,
    job,
    agent,
    provider,
    holder,
    serial,
    tokens,
    nano_usd: nanoUsd,
    time: books.now,
    if_lost: JSON.stringify(claim.ifLost),
  });
  return { granted, payer, ifLost: claim.ifLost, id: rows[0]!.id, serial };
}

/** Whoever deletes a reservation's row charges for it, so that a call is charged exactly once. */
export async function closeReservation(
  books: Books,
  holder: string,
  reservation: Reservation,
  charges: readonly Charge[],
): Promise<void> {
  const { id, serial, payer, granted } = reservation;
  const { numAffectedRows } = await deleteReservation(books.queries, { id, holder, serial });
  if (numAffectedRows) await books.charge(payer, granted, charges);
}

/** Charges the calls of dead processes as estimates, dated when they were made. */
export async function chargeLostCalls(database: Database): Promise<void> {
  for (const { holder } of await database.queries
    .selectFrom("reservations")
    .select("holder")
    .distinct()
    .execute()) {
    if (await database.isAlive(holder)) continue;
    await withBooks(database, async (books) => {
      const lost = await books.queries
        .deleteFrom("reservations")
        .where("holder", "=", holder)
        .returningAll()
        .execute();
      for (const row of lost) {
        const estimate: Charge = { ...JSON.parse(row.if_lost), estimated: true };
        await books.charge(
          row,
          { nanoUsd: row.nano_usd, tokens: row.tokens },
          [estimate],
          Math.min(row.time, books.now),
        );
      }
    });
  }
}
