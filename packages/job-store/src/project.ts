import type { Queries } from "./database.ts";
import type { EventBody, Outcome } from "./events.ts";
import type { JobStatus } from "./job.ts";
import { queueDelivery } from "./outbox.ts";

interface Place {
  tenant: string;
  job: string;
  time: number;
}

/** Whether `project` has anything to do for an event. */
export function changesRows(event: EventBody): boolean {
  if (event.type === "approval.requested") return !event.automatic;
  return event.type === "approval.withdrawn" || event.type.startsWith("job.");
}

/** Keeps a job's row and its approvals in step with its log, so that the two never disagree. */
export function project(transaction: Queries, place: Place, event: EventBody): Promise<unknown> | undefined {
  if (!changesRows(event)) return undefined;
  switch (event.type) {
    case "job.started":
    case "job.resumed":
      return setStatus(transaction, place, "running");
    case "job.waiting":
      return setStatus(transaction, place, "waiting");
    case "job.finished": {
      const { type: _, ...outcome } = event;
      return withdraw(transaction, place)
        .execute()
        .then(() => setStatus(transaction, place, outcome.status, outcome))
        .then(() => queueDelivery(transaction, place, event));
    }
    case "approval.requested": {
      const { type: _, approval: id, ...request } = event;
      const { tenant, job, time } = place;
      return transaction
        .insertInto("approvals")
        .values({ id, tenant, job, status: "pending", request: JSON.stringify(request), created_at: time })
        .execute()
        .then(() => queueDelivery(transaction, place, event));
    }
    case "approval.withdrawn":
      return withdraw(transaction, place).where("id", "=", event.approval).execute();
    default:
      return undefined;
  }
}

function setStatus(transaction: Queries, { job, time }: Place, status: JobStatus, outcome?: Outcome) {
  return transaction
    .updateTable("jobs")
    .set({ status, outcome: outcome ? JSON.stringify(outcome) : null, updated_at: time })
    .where("id", "=", job)
    .execute();
}

function withdraw(transaction: Queries, { job }: Place) {
  return transaction
    .updateTable("approvals")
    .set({ status: "withdrawn" })
    .where((where) => where.and({ job, status: "pending" }));
}
