import type { JobEvent, Store } from "@oz0/job-store";
import pino, { type Logger } from "pino";
import { startDeliveries } from "./deliveries.ts";
import { logFieldsOf } from "./log-fields.ts";
import { createMetrics } from "./metrics.ts";

export interface RequestFacts {
  id: string;
  method: string;
  /** The pattern, never the URL, which holds what the caller typed. */
  route: string;
  status: number;
  ms: number;
  ip: string;
  tenant?: string;
  who?: string;
}

export type Observer = Awaited<ReturnType<typeof startObserver>>;

/** All that a node tells its operator: logs, metrics, traces and webhooks. None of it holds a job's text. */
export async function startObserver(options: { store: Store; home: string; countRunning: () => number }) {
  const { store, home, countRunning } = options;
  const logger = createLogger();
  const metrics = createMetrics(countRunning);
  const { OTEL_EXPORTER_OTLP_ENDPOINT, OTEL_EXPORTER_OTLP_TRACES_ENDPOINT } = process.env;
  const tracing =
    OTEL_EXPORTER_OTLP_ENDPOINT || OTEL_EXPORTER_OTLP_TRACES_ENDPOINT
      ? (await import("./tracing.ts")).startTracing(store, logger)
      : undefined;
  const stopDeliveries = startDeliveries({ store, home, logger, onAttempt: metrics.countDelivery });

  return {
    logger,
    readMetrics: metrics.read,
    onEvents: (tenant: string, job: string, events: JobEvent[]): Promise<void> | undefined => {
      for (const event of events) {
        metrics.countEvent(tenant, event);
        const fields = logFieldsOf(event);
        if (fields) logger.info({ tenant, job, seq: event.seq, ...fields }, event.type);
      }
      return tracing?.record(tenant, job, events);
    },
    onRequest: ({ id, ms, ...request }: RequestFacts): void => {
      metrics.timeRequest(request, ms);
      const routine = request.method === "GET" && request.status < 400;
      logger[routine ? "debug" : "info"]({ reqId: id, ...request, ms: Math.round(ms) }, "request");
    },
    close: () => Promise.all([stopDeliveries(), tracing?.close()]),
  };
}

function createLogger(): Logger {
  return pino(
    {
      level: process.env.OZ0_DEBUG ? "debug" : "info",
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    process.stderr,
  );
}
