import { randomBytes } from "node:crypto";

/** A key to hand to an agent, and to `openSession` whenever the proxy has loaded. */
export function createSessionKey(): string {
  return `oz0-${randomBytes(24).toString("hex")}`;
}
