import { Readable } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readLineRange } from "../src/services/read-line-range.ts";
import { createRepository, createWorld, describeSandbox } from "./world.ts";

describeSandbox("the file service", () => {
  test("reads and writes text as it is, creates folders, and keeps a file's mode", async () => {
    const world = createWorld({ "run.sh": "#!/bin/sh\na long first version\n" });
    const { files } = await world.open();
    const content = "\uFEFFone\r\n日本語\r\nthree";
    await files.writeTextFile({ path: `${world.workdir}/new/deep/a.txt`, content });
    await files.writeTextFile({ path: "run.sh", content: "echo short" });
    expect(await files.readTextFile({ path: "new/deep/a.txt" })).toEqual({ content });
    expect(await files.readTextFile({ path: "new/deep/a.txt", line: 2, limit: 1 })).toEqual({
      content: "日本語\r\n",
    });
    expect(world.host("./run.sh")).toBe("short");
    await expect(files.readTextFile({ path: "missing/a.txt" })).rejects.toMatchObject({ code: "not-found" });
  });

  test("refuses links, special files, masks and whatever lies outside", async () => {
    const world = createRepository({ "a.txt": "a", "agent.json": "secret" });
    world.host(
      "mkdir ../out; echo kept > ../out/a; ln -s ../out/a notes.md; ln -s ../out/new dangling; ln -s ../out folder; ln -s a.txt near; mkfifo pipe",
    );
    const { files } = await world.open({
      masks: [
        { path: "agent.json", folder: false },
        { path: ".agent", folder: true },
      ],
    });
    const paths = [
      "notes.md",
      "dangling",
      "folder/a",
      "folder/new/b",
      "near",
      "pipe",
      ".",
      "../out/a",
      `${world.workdir}-2/a`,
      `${world.home}/a`,
      "agent.json",
      ".agent/x",
      "a\0b",
    ];
    for (const path of paths) {
      await expect(files.writeTextFile({ path, content: "x" }), path).rejects.toMatchObject({
        code: "refused",
      });
      await expect(files.readTextFile({ path }), path).rejects.toMatchObject({ code: "refused" });
    }
    await files.writeTextFile({ path: ".git/hooks/pre-commit", content: "planted" });
    expect(
      world.host("ls ../out; cat ../out/a a.txt agent.json; ls .git/hooks/pre-commit 2>/dev/null || true"),
    ).toBe("a\nkept\nasecret");
  });

  test("follows no link that is swapped in mid-call", async () => {
    const world = createWorld({ "real/a": "inside" });
    world.host(
      `mkdir -p ../out ${world.home}; echo outside | tee ../out/a ${world.home}/a; ln -s ../out out; ln -s ../.oz0/jobs/j1/home home`,
    );
    const sandbox = await world.open();
    const swap = `const fs = require("fs"); for (;;) for (const name of ["real", "out", "home"]) try {
      fs.renameSync(name, "d"); fs.renameSync("d", name) } catch { try { fs.rmSync("d", { recursive: true }) } catch {} }`;
    sandbox.spawn(["node", "-e", swap]);
    const seen = { inside: 0, link: 0 };
    while (seen.link < 20 || seen.inside < 20) {
      const outcome = await sandbox.files.readTextFile({ path: "d/a" }).then(
        ({ content }) => content,
        (error: Error) => error.message,
      );
      expect(outcome).not.toContain("outside");
      if (outcome === "inside") seen.inside++;
      if (outcome.includes("link")) seen.link++;
      await new Promise(setImmediate);
    }
  });

  test("returns at most 10 MiB, and only UTF-8", async () => {
    const world = createWorld();
    world.host(
      String.raw`yes 123456789 | head -c 10485760 > full; (cat full; echo last) > over; printf 'caf\xe9' > latin`,
    );
    const { files } = await world.open();
    expect((await files.readTextFile({ path: "full" })).content).toHaveLength(10 * 1024 * 1024);
    await expect(files.readTextFile({ path: "over" })).rejects.toThrow(/10 MiB.*range of lines/);
    expect(await files.readTextFile({ path: "over", line: 1048577 })).toEqual({ content: "last\n" });
    await expect(files.readTextFile({ path: "latin" })).rejects.toThrow(/not UTF-8/);
  });
});

test("a range of lines is the same however the file is cut into chunks", async () => {
  const texts = fc.string({ unit: fc.constantFrom("a", "\n", "\r\n", "語") });
  const property = fc.asyncProperty(
    texts,
    fc.integer({ min: 1, max: 5 }),
    fc.nat(5),
    fc.nat(5),
    async (text, size, skip, count) => {
      const bytes = Buffer.from(text);
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
        bytes.subarray(index * size, (index + 1) * size),
      );
      const expected = text
        .split(/(?<=\n)/)
        .slice(skip, skip + count)
        .join("");
      expect(await readLineRange(Readable.from(chunks), { path: "a", first: skip + 1, count })).toBe(
        expected,
      );
    },
  );
  await fc.assert(property);
});
