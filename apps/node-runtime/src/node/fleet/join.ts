import type { FleetHost } from "@oz0/fleet";
import { ownNodeId } from "../../control/starting/placement.ts";
import { UsageError } from "../../usage-error.ts";
import type { DispatcherOptions } from "../dispatcher.ts";
import type { FireContext } from "../fire-due.ts";
import type { Supply } from "../start-node.ts";
import { Assignments } from "./assignments.ts";
import { findMovable, giveUp, locate } from "./locate.ts";
import { startRelay } from "./relay.ts";
import { fireIfDue, locateRoutine } from "./routines.ts";
import { readFleetSettings } from "./settings.ts";

type Options = Pick<DispatcherOptions, "store" | "tenantOf" | "onEvents"> & FireContext;

/** Connects to Temporal, which from then on brings this node its jobs and fires the routines. */
export async function joinTemporal(address: string, options: Options): Promise<Supply> {
  const { store, logger } = options;
  if (store.home === undefined)
    throw new UsageError(
      "A fleet's nodes share a store. Set OZ0_DATABASE_URL too, or unset OZ0_TEMPORAL_ADDRESS.",
    );
  const { temporal, patience } = readFleetSettings(address);
  const { joinFleet } = await importFleet();

  const context = { ...options, patience };
  const source = new Assignments((waiting) => findMovable(context, waiting));
  const host: FleetHost = {
    locate: (job, failed) => locate(context, job, failed),
    run: (job) => source.run(job),
    giveUp: (job) => giveUp(context, job).then(() => {}),
    locateRoutine: (routine, time, failed) => locateRoutine(context, routine, time, failed),
    fire: (routine, time) => fireIfDue(context, routine, time),
  };
  const node = ownNodeId(store);
  const fleet = await joinFleet({ temporal, node, host, patience, logger }).catch((error: Error) => {
    throw new UsageError(
      `Temporal at ${address} cannot be used: ${error.message}\n` +
        "Check that it is up, and OZ0_TEMPORAL_NAMESPACE, OZ0_TEMPORAL_API_KEY and the OZ0_TEMPORAL_TLS settings.",
    );
  });

  let stopRelay = () => {};
  return {
    source,
    working: fleet.working,
    async start() {
      stopRelay = startRelay(context, fleet);
      await store.wakes.renewFor(node);
    },
    stop: async () => stopRelay(),
    close: () => fleet.leave(),
  };
}

async function importFleet() {
  try {
    return await import("@oz0/fleet");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new UsageError(
      "OZ0_TEMPORAL_ADDRESS is set, but @oz0/fleet is not installed. In a clone, run npm run build:fleet. " +
        "Otherwise install @oz0/fleet beside oz0.",
    );
  }
}
