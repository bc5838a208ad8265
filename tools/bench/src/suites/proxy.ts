import { once } from "node:events";
import { FORMATS, type FormatName } from "@oz0/llm-proxy/basics";
import { interleave } from "../measure.ts";
import { checkCharges, measure, readState, send, type Timed, withProvider } from "../proxy/calls.ts";
import * as gateways from "../proxy/gateways.ts";
import { requestBody } from "../proxy/workloads.ts";
import { goal, table } from "../report.ts";

type Server = gateways.Server;
const PORTKEY_SHARES = { small: 1 / 3, burst: 1 / 3, paced: 1 / 2 };

export function run(): Promise<void> {
  return withProvider(measureAll);
}

async function measureAll(provider: Server): Promise<void> {
  const ours = {
    oz0: await gateways.startOz0(provider.origin),
    metering: await gateways.startBare(provider.origin, "metering"),
  };
  const all = {
    ...ours,
    Portkey: await gateways.startPortkey(),
    "bytes only": await gateways.startBare(provider.origin, "bytes"),
    ...(gateways.hasNginx && { nginx: await gateways.startNginx(provider.origin) }),
  };
  if (!gateways.hasNginx) console.log("nginx is not installed, so it is left out.");

  for (const workload of ["small", "burst", "paced", "large"] as const) {
    const rows = await compare(all, "openai-chat", workload);
    if (workload === "large") continue;
    goal(`${workload}: CPU, of Portkey's`, rows.oz0!.cpuMs / rows.Portkey!.cpuMs, PORTKEY_SHARES[workload]);
  }
  for (const format of FORMATS.slice(1)) await compare(ours, format, "burst");

  await checkCharges(ours.oz0);
  await holdStreams(ours.oz0);
}

async function compare(servers: Record<string, Server>, format: FormatName, workload: Timed) {
  const body = requestBody(format, workload);
  const candidates = Object.entries(servers).map(
    ([name, server]) => [name, () => measure(server, format, workload, body)] as const,
  );
  // One round is too few for V8 to finish optimising. Later workloads run the code that these two have warmed.
  if (workload === "small" || (workload === "burst" && format === "openai-chat")) {
    for (const [, warmUp] of [...candidates, ...candidates]) await warmUp();
  }
  const rows = await interleave(Object.fromEntries(candidates));
  table(`${format}, ${workload}: ${body.length} bytes in, ms per call`, rows);
  if (workload !== "paced") {
    const share = rows.oz0!.firstByteMs! / rows.metering!.firstByteMs!;
    goal(`${format}, ${workload}: first byte, of the bare metering pass-through's`, share, 2);
  }
  return rows;
}

async function holdStreams(oz0: Server): Promise<void> {
  const body = requestBody("openai-chat", "held");
  const openStreams = async (count: number) => {
    for (let opened = 0; opened < count; opened++) {
      const answer = await send(oz0, "openai-chat", "held", body);
      if (answer.statusCode !== 200) throw new Error(`A stream got ${answer.statusCode}.`);
      await once(answer.body, "data");
    }
    return (await readState(oz0)).liveBytes / 1024;
  };
  // The first hundred reuse connections and free what earlier rounds left, so they only set the base.
  const [at100, at400, at1000] = [await openStreams(100), await openStreams(300), await openStreams(600)];
  const [early, late] = [(at400 - at100) / 300, (at1000 - at400) / 600];
  table(`oz0's live memory for each open stream, after a request of ${body.length} bytes`, {
    "streams 101 to 400": { KiB: early },
    "streams 401 to 1,000": { KiB: late },
  });
  goal("memory for each later stream, of that for an earlier one", late / early, 1.25);
}
