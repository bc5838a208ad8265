import type { JobEvent } from "@oz0/job-store";
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";

/** Counts what this process does. Labels take few values: no job, tool or path is one. */
export function createMetrics(countRunning: () => number) {
  const registry = new Registry();
  const registers = [registry];
  const counter = (name: string, help: string, ...labels: string[]) =>
    new Counter({ name: `oz0_${name}_total`, help, labelNames: ["tenant", ...labels], registers });
  const gauge = (name: string, help: string) => new Gauge({ name: `oz0_${name}`, help, registers });

  const finished = counter("jobs_finished", "Jobs that ended.", "status", "error_code");
  const decisions = counter("decisions", "Tool calls decided.", "allowed", "by");
  const approvals = counter("approvals_requested", "Approvals put to a person.", "kind");
  const calls = counter("model_calls", "Model calls charged.", "model");
  const failures = counter("model_failures", "Model calls that failed.");
  const tokens = counter("model_tokens", "Tokens charged.", "model", "type");
  const cost = counter("model_cost_usd", "The cost of the model calls that have a price.", "model");
  const deliveries = counter("webhook_attempts", "Attempts to deliver a webhook message.", "result");
  const running = gauge("jobs_running", "Jobs that hold one of this node's slots.");
  const streams = gauge("http_streams", "Open streams of server-sent events.");
  const requests = new Histogram({
    name: "oz0_http_request_duration_seconds",
    help: "Time to answer a request.",
    labelNames: ["method", "route", "status"],
    registers,
  });
  let scraped = false;

  return {
    countEvent(tenant: string, logged: JobEvent): void {
      const event = logged.type === "colleague" ? logged.event : logged;
      if (event.type === "job.finished")
        finished.inc({ tenant, status: event.status, error_code: event.error?.code ?? "" });
      if (event.type === "decision") decisions.inc({ tenant, allowed: String(event.allowed), by: event.by });
      if (event.type === "approval.requested" && !event.automatic)
        approvals.inc({ tenant, kind: event.kind });
      if (event.type === "model.failed") failures.inc({ tenant });
      if (event.type !== "model.call") return;
      const { model } = event;
      calls.inc({ tenant, model });
      tokens.inc({ tenant, model, type: "input" }, event.input_tokens);
      tokens.inc({ tenant, model, type: "output" }, event.output_tokens);
      if (event.cost_usd !== null) cost.inc({ tenant, model }, event.cost_usd);
    },
    countDelivery: (tenant: string, result: string): void => deliveries.inc({ tenant, result }),
    timeRequest(
      { method, route, status }: { method: string; route: string; status: number },
      ms: number,
    ): void {
      requests.observe({ method, route, status }, ms / 1000);
    },
    read: async (now: { streams: number }): Promise<{ contentType: string; text: string }> => {
      // These sample the event loop all the time, which a node that nobody scrapes should not pay for.
      if (!scraped) collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });
      scraped = true;
      running.set(countRunning());
      streams.set(now.streams);
      return { contentType: registry.contentType, text: await registry.metrics() };
    },
  };
}
