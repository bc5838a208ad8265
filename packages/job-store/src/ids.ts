import { randomBytes } from "node:crypto";

export function newId(prefix: string): string {
  return `${prefix}_${randomBytes(6).toString("hex")}`;
}

export const topics = {
  /** A job's events and status. */
  log: (job: string) => `log:${job}`,
  /** What others give a job: signals and answers. */
  inbox: (job: string) => `inbox:${job}`,
};
