import type { Outcome } from "@oz0/job-store";
import { isFinished } from "../control/jobs/read-job.ts";
import { showJob } from "../control/operations/jobs.ts";
import type { Client } from "./client/client.ts";
import type { LiveStream } from "./live-stream.ts";
import { warn } from "./view/output.ts";

/** Prints a job that another process runs, to its end, and returns how it ended. */
export async function followToEnd(
  client: Client,
  id: string,
  after: number,
  stream: LiveStream,
): Promise<Outcome["status"]> {
  await client.follow(id, after, stream.print);
  stream.flush();
  const { status } = await client.call(showJob, { id });
  if (isFinished(status)) return status;
  warn(`No process is running ${id}. Go on with oz0 job resume or oz0 serve, or end it with oz0 job cancel.`);
  return "failed";
}
