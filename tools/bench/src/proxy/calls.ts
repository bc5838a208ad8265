import type { FormatName } from "@oz0/llm-proxy/basics";
import { Agent } from "undici";
import { median } from "../measure.ts";
import * as gateways from "./gateways.ts";
import { CHUNKS, WORD, wires, type Workload } from "./workloads.ts";

type Server = gateways.Server;
export type Timed = Exclude<Workload, "held">;

const CONCURRENT = 8;
/** Calls in a round: at once for CPU, then one by one for the first byte. */
const CALLS: Record<Timed, [number, number]> = {
  small: [1600, 100],
  burst: [96, 24],
  paced: [16, 0],
  large: [16, 8],
};

let client: Agent;
const callsMade = new Map<Server, number>();
let provider: Server;

/** Runs `work` with a mock provider, and then stops it and every gateway. */
export async function withProvider(work: (provider: Server) => Promise<void>): Promise<void> {
  // A gateway that closes an idle connection first would reset a call.
  client = new Agent({ keepAliveTimeout: 1000, keepAliveMaxTimeout: 1000 });
  try {
    provider = await gateways.startProvider();
    await work(provider);
  } finally {
    gateways.stopAll();
    await client.destroy();
  }
}

export async function measure(server: Server, format: FormatName, workload: Timed, body: Buffer) {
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

export function send({ origin }: Server, format: FormatName, workload: Workload, body: Buffer) {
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

export async function checkCharges(oz0: Server): Promise<void> {
  const { exactCharges } = await readState(oz0);
  const made = callsMade.get(oz0);
  if (exactCharges !== made) throw new Error(`oz0 charged ${exactCharges} of ${made} calls exactly.`);
}

export async function readState({ origin }: Server) {
  const answer = await client.request({ origin, path: "/state", method: "GET" });
  return (await answer.body.json()) as { exactCharges: number; liveBytes: number };
}
