import { randomUUID } from "node:crypto";

export function newId(prefix: string): string {
  return `${prefix}_${randomUUID().slice(-12)}`;
}

export const topics = {
  tokens: "tokens",
  /** A tenant's job list and inbox. */
  lists: (tenant: string) => `lists:${tenant}`,
  /** Which jobs a node should run. */
  woken: "woken",
  /** A job's events and status. */
  log: (job: string) => `log:${job}`,
  /** What others give a job: signals and answers. */
  inbox: (job: string) => `inbox:${job}`,
};
