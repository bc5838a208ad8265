import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { HAND_OVER_LISTENERS } from "../src/network/open-network.ts";

test("the program that opens the ports ends when its job dies before taking them", async () => {
  // A bare pipe stands for the job, so that no listener is ever acknowledged. Any free ports will do.
  const program = HAND_OVER_LISTENERS.replace("server.listen(port,", "server.listen(0,");
  const helper = spawn(process.execPath, ["-e", program, "1", "2"], {
    env: { NODE_CHANNEL_FD: "3" },
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  onTestFinished(() => void helper.kill("SIGKILL"));
  const [exited, channel] = [once(helper, "exit"), helper.stdio[3] as Socket];
  await once(channel, "data");
  channel.destroy();
  expect(await exited).toEqual([expect.any(Number), null]);
});
