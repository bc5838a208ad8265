import { type Client, ScheduleAlreadyRunning, ScheduleNotFoundError } from "@temporalio/client";
import { type Patience, queues, type RoutineRef } from "./host.ts";

/** The times of day at which a routine may be due. `locateRoutine` has the last word, so it can rule out days. */
export interface RoutineSchedule extends RoutineRef {
  timezone: string;
  hours: number[];
  minutes: number[];
  seconds: number[];
}

const PREFIX = "oz0-routine/";
/** A firing that could not begin by then is dropped. */
const LATEST_MS = 24 * 3_600_000;

/** Makes the fleet's schedules exactly these. Any number of nodes may do so at once. */
export async function setSchedules(
  client: Client,
  wanted: RoutineSchedule[],
  patience: Patience,
  withinTime: <T>(call: () => Promise<T>) => Promise<T>,
): Promise<void> {
  const byId = new Map(wanted.map((schedule) => [`${PREFIX}${schedule.tenant}/${schedule.name}`, schedule]));
  const failures: unknown[] = [];
  // One schedule that Temporal refuses must not hold up the rest.
  for (const [id, schedule] of byId)
    await withinTime(() => put(client, id, schedule, patience)).catch((error) => failures.push(error));

  for (const id of await withinTime(() => listIds(client))) {
    if (byId.has(id)) continue;
    await withinTime(() => client.schedule.getHandle(id).delete()).catch((error) => {
      if (!(error instanceof ScheduleNotFoundError)) throw error;
    });
  }
  if (failures.length > 0) throw failures[0];
}

async function put(client: Client, id: string, schedule: RoutineSchedule, patience: Patience): Promise<void> {
  const { tenant, name, timezone, hours: hour, minutes: minute, seconds: second } = schedule;
  const definition = {
    spec: { timezone, calendars: [{ hour, minute, second }] },
    action: {
      type: "startWorkflow" as const,
      workflowType: "fireRoutine",
      workflowId: id,
      taskQueue: queues.fleet,
      args: [{ tenant, name }, patience],
      workflowExecutionTimeout: LATEST_MS,
    },
    // After an outage, the firings that were missed come to at most two.
    policies: { overlap: "BUFFER_ONE" as const, catchupWindow: LATEST_MS },
  };
  try {
    await client.schedule.create({ scheduleId: id, ...definition });
  } catch (error) {
    if (!(error instanceof ScheduleAlreadyRunning)) throw error;
    await client.schedule.getHandle(id).update(({ state }) => ({ state, ...definition }));
  }
}

async function listIds(client: Client): Promise<string[]> {
  const ids: string[] = [];
  for await (const { scheduleId } of client.schedule.list())
    if (scheduleId.startsWith(PREFIX)) ids.push(scheduleId);
  return ids;
}
