import { execFileSync } from "node:child_process";
import { step, type Steps } from "@oz0/fake-acp";
import { expect } from "vitest";
import { ENDLESS, ROOM } from "./support/cap.ts";
import { createCappedWorld, fixture } from "./support/oz0.ts";
import { testLimits } from "./support/page.ts";

testLimits("The sandbox", {
  "One read of a file": () => readEndlessFile(1),
  "The part of a file that a read skips": () => readEndlessFile(2),
  async "A terminal's output"() {
    const { result } = await (
      await createCappedWorld()
    ).answerTo(
      step.request("terminal/create", { command: `head -c ${1.25 * ROOM} /dev/zero; printf end` }),
      step.request("terminal/wait_for_exit"),
      step.request("terminal/output"),
    );
    expect([result.truncated, result.output.slice(-3)]).toEqual([true, "end"]);
    return result.output.length;
  },
  "Open terminals"(limit) {
    const create = step.request("terminal/create", { command: "true" });
    return refuse(step.flood(4 * limit, create), create);
  },
  async "Open connections"(limit) {
    const world = await createCappedWorld();
    world.write(fixture("count-connections.mjs"));
    return Number(
      (await world.answerTo(step.run(`node count-connections.mjs ${limit + 100} $FAKE_BASE_URL`))).output,
    );
  },
  async "Branches, tags and stashes changed in one turn"() {
    const world = await createCappedWorld();
    const sh = (line: string) =>
      execFileSync("sh", ["-c", line], { cwd: world.workdir, env: world.env }).toString();
    sh(
      "git init -q -b main && git -c user.name=t -c user.email=t@example.com commit -q --allow-empty -m first",
    );
    const run = await world.play([
      step.run("seq -f 'create refs/tags/t%g HEAD' 5000 | git update-ref --stdin"),
    ]);
    expect(sh("git tag")).toBe("");
    return run
      .all("notice")
      .map(({ text }) => text)
      .join();
  },
});

function readEndlessFile(line: number): Promise<string> {
  return refuse(
    step.run(`truncate -s ${ENDLESS} large`),
    step.request("fs/read_text_file", { path: "large", line }),
  );
}

async function refuse(...steps: Steps): Promise<string> {
  return (await (await createCappedWorld()).answerTo(...steps)).error.message;
}
