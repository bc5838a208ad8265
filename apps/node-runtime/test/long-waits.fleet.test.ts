import { type FleetHost, joinFleet, type Step } from "@oz0/fleet";
import { startTemporal } from "@oz0/local-temporal";
import { expect, onTestFinished, vi } from "vitest";
import { fleetTest } from "./support/fleet.ts";

/** Each look adds about ten events to a history, so these need more than Temporal is set to allow. */
const LOOKS = 12;

fleetTest("a job and a routine that wait for a node outlast Temporal's limit on history", async () => {
  const temporal = await startTemporal(
    [],
    ["limit.historyCount.suggestContinueAsNew=25", "limit.historyCount.error=90"],
  );
  onTestFinished(() => temporal.close());
  const looks = new Map<unknown, number>();
  const look = async (key: unknown): Promise<Step> => {
    looks.set(key, Math.min((looks.get(key) ?? 0) + 1, LOOKS));
    return looks.get(key)! < LOOKS ? { next: "rest", ms: 1 } : { next: "end" };
  };
  const unused = () => Promise.reject(new Error("No node was named."));
  const host: FleetHost = {
    locate: ({ id }) => look(id),
    locateRoutine: (_, dueAt) => look(dueAt),
    run: unused,
    giveUp: unused,
    fire: unused,
  };
  const patience = { silenceMs: 10, lostAfterMs: 1000 };
  const fleet = await joinFleet({
    temporal: { address: temporal.address },
    node: "one",
    host,
    patience,
    logger: console,
  });
  onTestFinished(() => fleet.leave());

  await fleet.wake({ tenant: "acme", id: "job" });
  const seconds = Array.from({ length: 60 }, (_, index) => index);
  const always = { hours: seconds.slice(0, 24), minutes: seconds, seconds };
  await fleet.setSchedules([{ tenant: "acme", name: "check", timezone: "UTC", ...always }]);
  await vi.waitFor(() => expect([...looks.values()].slice(0, 2)).toEqual([LOOKS, LOOKS]), 150_000);
});
