import { join } from "node:path";
import { expect } from "vitest";
import { ENDLESS, MiB } from "./support/cap.ts";
import { listen, nested, pour, times, writeSparse } from "./support/inputs.ts";
import { createCappedWorld, eventually, refusalOf } from "./support/oz0.ts";
import { testLimits } from "./support/page.ts";

testLimits("The command line", {
  async "Standard input, for a prompt or a secret"() {
    const world = await createCappedWorld();
    const commands = [world.startRun("-"), world.start("secret", "set", "KEY")];
    for (const { child } of commands) pour(child.stdin);
    await eventually(() => expect(commands.map(({ code }) => code)).not.toContain(null));
    return theSame(commands.map(refusalOf));
  },
  "A name, such as a tenant's": (limit) => refuse("job", "list", "--tenant", "x".repeat(limit + 1)),
  "Labels of a job or a node": (limit) =>
    refuse("serve", "--port=0", ...times(limit + 1, (index) => `--label=l${index}`)),
  "Nesting of `--data`": () => refuse("event", "send", "built", "--data", nested(50_000)),
  async "A plugin or policy sent to `OZ0_URL`"() {
    const world = await withEndlessNode("");
    expect(refusalOf(await world.oz0("policy", "set", "/dev/zero"))).toContain("not a regular file");
    const file = join(world.plugin, "large");
    writeSparse(file, 400 * MiB);
    const ofFolder = refusalOf(await world.oz0("plugin", "add", world.plugin));
    writeSparse(file, ENDLESS);
    return theSame([ofFolder, refusalOf(await world.oz0("policy", "set", file)).replace(file, world.plugin)]);
  },
  async "An answer or an event from `OZ0_URL`"() {
    const world = await withEndlessNode("data: ");
    return theSame([
      refusalOf(await world.oz0("job", "list")),
      refusalOf(await world.oz0("job", "watch", "job_1")),
    ]);
  },
});

async function refuse(...args: string[]): Promise<string> {
  return refusalOf(await (await createCappedWorld()).oz0(...args));
}

async function withEndlessNode(start: string) {
  const world = await createCappedWorld();
  world.env.OZ0_URL = await listen(({ url }, response) => {
    if (url!.startsWith("/api/v1/jobs/job_1?")) response.end('{"id":"job_1","status":"running","events":0}');
    else pour(response, start);
  });
  world.env.OZ0_TOKEN = "token";
  return world;
}

function theSame([first, second]: string[]): string {
  expect(second).toBe(first);
  return first!;
}
