// The proxy as the runtime runs it: listed prices, a key to hide, and a budget and a quota in the store's ledger.
import { createServer } from "node:http";
import { openStore } from "@oz0/job-store";
import { FORMATS, baseUrlFor, createProxy } from "@oz0/llm-proxy";
import { wires } from "../proxy/workloads.ts";

const [port, origin, folder, databaseUrl] = process.argv.slice(2) as [string, string, string, string];
const store = await openStore(folder, { databaseUrl: databaseUrl || undefined });
await store.budgets("bench").set("job", 1_000_000);
await store.quotas("bench").set("daily", { usd: 1_000_000, per: "day" });

const proxy = createProxy({ ledger: store.ledger });
let exactCharges = 0;
for (const format of FORMATS) {
  proxy.openSession({
    key: format,
    format,
    model: wires[format].model,
    provider: {
      name: "mock",
      baseUrl: baseUrlFor(origin, format),
      formats: [format],
      key: `sk-${"k".repeat(48)}`,
    },
    account: { tenant: "bench", job: "job", agent: "agent", provider: "mock" },
    onEvent: (event) => (exactCharges += +(event.type === "charge" && !event.estimated && !!event.nanoUsd)),
  });
}

createServer((request, response) => {
  if (request.url !== "/state") return proxy.handle(request, response);
  // Buffers are freed a collection after the objects that hold them.
  for (let pass = 0; pass < 3; pass++) gc!();
  const { heapUsed, external } = process.memoryUsage();
  response.end(JSON.stringify({ exactCharges, liveBytes: heapUsed + external }));
}).listen({ port: Number(port), host: "127.0.0.1", backlog: 4096 });
