import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createBareUser } from "../bare-user.ts";
import { interleave, timed } from "../measure.ts";
import { openAgent } from "../open-agent.ts";
import { oz0 } from "../places.ts";
import { goal, table } from "../report.ts";

/** `oz0 acp`, with its sandbox, policy and trace, beside the same agent started directly. */
export async function run(): Promise<void> {
  const user = createBareUser();
  const governed = [oz0, "acp", "trusted"];
  const start = (args: string[]) => async () => {
    const agent = await openAgent(args, user);
    await agent.close();
    return { ms: agent.initializeMs, "with session/new": agent.sessionMs };
  };
  const starts = await interleave<string, { ms: number }>({
    'node -e ""': () => timed(() => once(spawn(process.execPath, ["-e", ""], { env: user.env }), "exit")),
    direct: start([user.agentPath]),
    "oz0 acp": start(governed),
  });
  table("From spawn to the answer to initialize", starts);
  goal("initialize / bare Node", starts["oz0 acp"]!.ms / starts['node -e ""']!.ms, 4);

  const relay = (args: string[], updates: number) => async () => {
    const agent = await openAgent(args, user);
    // The first prompt starts the agent.
    await agent.prompt("chunks 1", () => {});
    let tail = "";
    const sample = await timed(() =>
      agent.prompt(`chunks ${updates}`, (text) => (tail = (tail + text).slice(-200))),
    );
    assert(tail.includes(`Done ${updates}.`), tail);
    await agent.close();
    return sample;
  };
  const relays = await interleave({
    "direct, 100,000": relay([user.agentPath], 100_000),
    "oz0 acp, 100,000": relay(governed, 100_000),
    "oz0 acp, 10,000": relay(governed, 10_000),
  });
  table("A turn of so many updates", relays);
  const { ms } = relays["oz0 acp, 100,000"];
  goal("100,000 updates / direct", ms / relays["direct, 100,000"].ms, 2);
  goal("100,000 updates / 10,000", ms / relays["oz0 acp, 10,000"].ms, 12);
}
