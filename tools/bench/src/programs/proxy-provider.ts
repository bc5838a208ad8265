// A mock provider that does as little as it can: it never parses a request, and its answers are built once.
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { CHUNKS, wires } from "../proxy/workloads.ts";

const toEvent = (data: object | string) =>
  `data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`;
const answers = new Map(
  Object.values(wires).flatMap((wire) => {
    const chunks = Array.from({ length: CHUNKS }, () => wire.chunk);
    const events = [...wire.opening, ...chunks, ...wire.closing].map((data) => Buffer.from(toEvent(data)));
    return [true, false].map((stream) => [wire.path(stream), { events, whole: JSON.stringify(wire.whole) }]);
  }),
);

createServer({ keepAliveTimeout: 0 }, (request, response) => {
  void buffer(request).then(async (body) => {
    const { events, whole } = answers.get(request.url!)!;
    const workload = /@(\w+)/.exec(body.toString("latin1", 0, 300))![1];
    if (workload === "small") {
      response.setHeader("content-type", "application/json").end(whole);
      return;
    }
    response.setHeader("content-type", "text/event-stream");
    for (const event of events) {
      response.write(event);
      if (workload === "held") return;
      await (workload === "paced" ? sleep(2) : nextTurn());
    }
    response.end();
  });
}).listen({ port: Number(process.argv[2]), host: "127.0.0.1", backlog: 4096 });
