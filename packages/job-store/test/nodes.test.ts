import { expect, test } from "vitest";
import { openScratchStore, optionsFor, scratchFolder, someJob } from "./support/stores.ts";

test("a node gets the due jobs that nobody holds and no other home has, and only its own while it drains", async () => {
  const folder = scratchFolder();
  const open = (home: string) => openScratchStore(folder, { ...optionsFor(folder), home });
  const [here, there] = [await open("here"), await open("there")];
  const add = async (id: string, wakeAt: number | null, { store = here, anywhere = false } = {}) => {
    await store.jobs("acme").create({ ...someJob, id, anywhere });
    const lease = (await store.jobs("acme").acquire(id))!;
    await lease.wakeAt(wakeAt);
    if (id !== "held") await lease.release();
  };
  await add("own", 2);
  await add("homeless", 1, { anywhere: true });
  await add("theirs", 1, { store: there });
  await add("held", 1);
  await add("later", Date.now() + 3_600_000);
  await add("resting", null);
  const due = async (limit: number) => (await here.nodes.due(limit)).map(({ id }) => id);
  expect([await due(9), await due(1)]).toEqual([["homeless", "own"], ["homeless"]]);

  await here.members.enrol("here", "one", { labels: [], sandbox: 0, slots: 1, fleet: false, version: "" });
  await here.members.setState("here", "draining");
  expect(await due(9)).toEqual(["own"]);
});
