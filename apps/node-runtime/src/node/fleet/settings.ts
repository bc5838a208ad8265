import { readFileSync } from "node:fs";
import type { Patience, TemporalAccess } from "@oz0/fleet";
import { UsageError } from "../../usage-error.ts";

const DEFAULT_LEASE_SECONDS = 30;
const DEFAULT_LOST_SECONDS = 3600;
const MOST_LOST_SECONDS = 30 * 86_400;

export function readFleetSettings(address: string): { temporal: TemporalAccess; patience: Patience } {
  const { env } = process;
  if (!/^[^\s/@]+:\d{1,5}$/.test(address))
    throw new UsageError("OZ0_TEMPORAL_ADDRESS takes HOST:PORT, such as temporal.example.com:7233.");
  const leaseSeconds = Number(env.OZ0_LEASE_SECONDS || DEFAULT_LEASE_SECONDS);
  const lostSeconds = Number(env.OZ0_NODE_LOST_SECONDS || DEFAULT_LOST_SECONDS);
  if (!(lostSeconds >= 1 && lostSeconds <= MOST_LOST_SECONDS))
    throw new UsageError(`OZ0_NODE_LOST_SECONDS takes a number of seconds from 1 to ${MOST_LOST_SECONDS}.`);
  return {
    temporal: {
      address,
      namespace: env.OZ0_TEMPORAL_NAMESPACE || undefined,
      apiKey: env.OZ0_TEMPORAL_API_KEY?.trim() || undefined,
      tls: readTls(),
    },
    patience: { silenceMs: leaseSeconds * 1000, lostAfterMs: lostSeconds * 1000 },
  };
}

function readTls(): TemporalAccess["tls"] {
  const [ca, certificate, key] = ["CA", "CERT", "KEY"].map((part) => readPem(`OZ0_TEMPORAL_TLS_${part}`));
  if (!certificate !== !key)
    throw new UsageError("Set both OZ0_TEMPORAL_TLS_CERT and OZ0_TEMPORAL_TLS_KEY, or neither.");
  const wanted = process.env.OZ0_TEMPORAL_TLS;
  if (wanted && wanted !== "true")
    throw new UsageError("OZ0_TEMPORAL_TLS takes true. For no TLS, leave it unset.");
  return wanted || ca || key ? { ca, client: certificate && key && { certificate, key } } : undefined;
}

// The message leaves out the value, which may be the key itself.
function readPem(variable: string): Buffer | undefined {
  const path = process.env[variable];
  try {
    return path ? readFileSync(path) : undefined;
  } catch (error) {
    throw new UsageError(
      `${variable} must be the path of a readable PEM file (${(error as NodeJS.ErrnoException).code}).`,
    );
  }
}
