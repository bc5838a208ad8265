import { createHash } from "node:crypto";
import { diag, DiagLogLevel } from "@opentelemetry/api";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import {
  defaultResource,
  detectResources,
  envDetector,
  resourceFromAttributes,
} from "@opentelemetry/resources";
import { BatchSpanProcessor, RandomIdGenerator, TracerProvider } from "@opentelemetry/sdk-trace";
import type { JobEvent, Store } from "@oz0/job-store";
import type { Logger } from "pino";
import type { JobSpec } from "../job/spec.ts";
import { version } from "../version.ts";
import { JobSpans } from "./job-spans.ts";

/** Exports jobs as traces, to the endpoint and with the headers that the standard `OTEL_*` variables give. */
export function startTracing(store: Store, logger: Logger) {
  const report = (problem: unknown) => logger.warn({ problem: String(problem) }, "Traces cannot be exported");
  diag.setLogger({ error: report, warn: report, info() {}, debug() {}, verbose() {} }, DiagLogLevel.ERROR);

  // A job may be parked, and go on in any node. Its trace's id follows from its own, so that the parts meet.
  let starting = "";
  const random = new RandomIdGenerator();
  const provider = new TracerProvider({
    resource: defaultResource()
      .merge(resourceFromAttributes({ "service.name": "oz0", "service.version": version }))
      .merge(detectResources({ detectors: [envDetector] })),
    idGenerator: {
      generateTraceId: () => createHash("sha256").update(starting).digest("hex").slice(0, 32),
      generateSpanId: () => random.generateSpanId(),
    },
    spanProcessors: [new BatchSpanProcessor({ exporter: new OTLPTraceExporter() })],
  });
  const tracer = provider.getTracer("oz0", version);
  const open = new Map<string, JobSpans>();
  const end = (job: string) => {
    open.get(job)?.end();
    open.delete(job);
  };

  async function record(tenant: string, id: string, events: JobEvent[]): Promise<void> {
    for (const event of events) {
      if (!open.has(id)) {
        const job = (await store.jobs<JobSpec>(tenant).get(id))!;
        starting = job.root;
        if (!open.has(id)) open.set(id, new JobSpans(tracer, tenant, job, new Date(event.time)));
      }
      open.get(id)!.record(event);
      if (event.type === "job.finished") end(id);
    }
  }

  // No event says that a job was parked.
  const sweep = setInterval(() => {
    for (const [id, { tenant }] of open) {
      store
        .jobs(tenant)
        .get(id)
        .then((job) => job?.held || end(id), report);
    }
  }, 5000);

  return {
    record: (tenant: string, job: string, events: JobEvent[]) => record(tenant, job, events).catch(report),
    async close(): Promise<void> {
      clearInterval(sweep);
      for (const id of open.keys()) end(id);
      await provider.shutdown().catch(report);
    },
  };
}
