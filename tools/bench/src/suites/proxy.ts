import { once } from "node:events";
import { FORMATS, type FormatName } from "@oz0/llm-proxy/basics";
import { Agent } from "undici";
import { interleave, median } from "../measure.ts";
import * as gateways from "../proxy/gateways.ts";
import { CHUNKS, requestBody, WORD, wires, type Workload } from "../proxy/workloads.ts";
import { goal, table } from "../report.ts";

type Server = gateways.Server;
type Timed = Exclude<Workload, "held">;

const CONCURRENT = 8;
/** Calls in a round: at once for CPU, then one by one for the first byte. */
const CALLS: Record<Timed, [number, number]> = {
  small: [1600, 100],
  burst: [96, 24],
  paced: [16, 0],
  large: [16, 8],
};
const PORTKEY_SHARES = { small: 1 / 3, burst: 1 / 3, paced: 1 / 2 };

// A gateway that closes an idle connection first would reset a call.
const client = new Agent({ keepAliveTimeout: 1000, keepAliveMaxTimeout: 1000 });
const callsMade = new Map<Server, number>();
let provider: Server;

export async function run(): Promise<void> {
  try {
    await measureAll();
  } finally {
    gateways.stopAll();
    await client.destroy();
  }
}

async function measureAll(): Promise<void> {
  provider = await gateways.startProvider();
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

  const { exactCharges } = await readState(ours.oz0);
  const made = callsMade.get(ours.oz0);
  if (exactCharges !== made) throw new Error(`oz0 charged ${exactCharges} of ${made} calls exactly.`);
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
  if (workload === "burst" || workload === "large") {
    const share = rows.oz0!.firstByteMs! / rows.metering!.firstByteMs!;
    goal(`${format}, ${workload}: first byte, of the bare metering pass-through's`, share, 2);
  }
  return rows;
}

async function measure(server: Server, format: FormatName, workload: Timed, body: Buffer) {
  const [together, alone] = CALLS[workload];
  const callInTurn = async (count: number) => {
    const times: number[] = [];
    while (times.length < count) times.push(await call(server, format, workload, body));
    return times;
  };
  const before = gateways.cpuMs(server);
  await Promise.all(Array.from({ length: CONCURRENT }, () => callInTurn(together / CONCURRENT)));
  const cpuMs = (gateways.cpuMs(server) - before) / together;
  return { cpuMs, ...(alone > 0 && { firstByteMs: median(await callInTurn(alone)) }) };
}

/** Checks the answer, and returns the time to the first byte of its body. */
async function call(server: Server, format: FormatName, workload: Timed, body: Buffer): Promise<number> {
  const start = performance.now();
  const answer = await send(server, format, workload, body);
  let [text, firstByteMs] = ["", 0];
  for await (const chunk of answer.body) {
    firstByteMs ||= performance.now() - start;
    text += String(chunk);
  }
  if (answer.statusCode !== 200 || text.split(WORD).length - 1 !== (workload === "small" ? 1 : CHUNKS)) {
    throw new Error(
      `${server.child.spawnargs.join(" ")} answered ${answer.statusCode}: ${text.slice(0, 300)}`,
    );
  }
  callsMade.set(server, (callsMade.get(server) ?? 0) + 1);
  return firstByteMs;
}

function send({ origin }: Server, format: FormatName, workload: Workload, body: Buffer) {
  const headers = {
    "content-type": "application/json",
    authorization: `Bearer ${format}`,
    "x-portkey-provider": "openai",
    "x-portkey-custom-host": `${provider.origin}/v1`,
  };
  return client.request({
    origin,
    path: wires[format].path(workload !== "small"),
    method: "POST",
    headers,
    body,
  });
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

async function readState({ origin }: Server) {
  const answer = await client.request({ origin, path: "/state", method: "GET" });
  return (await answer.body.json()) as { exactCharges: number; liveBytes: number };
}
