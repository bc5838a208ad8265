import { join } from "node:path";
import { step } from "@oz0/fake-acp";
import { expect } from "vitest";
import { ENDLESS } from "./support/cap.ts";
import { fillFolder, writeSparse } from "./support/inputs.ts";
import { createCappedWorld } from "./support/oz0.ts";
import { testLimits } from "./support/page.ts";

testLimits("Repositories", {
  async "New paths in a checkpoint, ignored folders apart"(limit) {
    const world = await createCappedWorld();
    fillFolder(world.workdir, limit + 1);
    const run = await world.play([step.write("ran", "")]);
    expect(world.has("ran")).toBe(false);
    return run.finished.error!.message;
  },
  async "A file in a checkpoint"(limit) {
    const sizes = [limit, limit + 1, ENDLESS];
    const run = await (
      await createCappedWorld()
    ).play(sizes.map((size) => step.run(`truncate -s ${size} ${size}`)));
    const [changes] = run.all("changes");
    expect(changes!.uncovered).toHaveLength(2);
    return Math.max(...changes!.files.map(({ path }) => Number(path)));
  },
  async "An instructions file such as `AGENTS.md`, where oz0 passes it on"(limit) {
    const sizes = [limit, limit + 1, ENDLESS];
    const world = await createCappedWorld({ acp: { context: sizes.map((size) => `${size}.md`) } });
    for (const size of sizes) writeSparse(join(world.workdir, `${size}.md`), size, `Size ${size}.`);
    const { text } = await world.run("Say it back.");
    return Math.max(...Array.from(text.matchAll(/Size (\d+)\./g), ([, size]) => Number(size)));
  },
});
