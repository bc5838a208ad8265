import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import type { RequestListener } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { currentPlatform } from "@oz0/harness-installer";
import { expect, onTestFinished } from "vitest";
import { ENDLESS, MiB } from "./support/cap.ts";
import { listen, pour, times } from "./support/inputs.ts";
import { createCappedWorld } from "./support/oz0.ts";
import { testLimits } from "./support/page.ts";

testLimits("Archives", {
  "A download": () => refuse((_, response) => pour(response.setHeader("content-length", ENDLESS))),
  Redirects: () => refuse((_, response) => response.writeHead(302, { location: "/again" }).end()),
  Entries() {
    const folder = tarHeader("mkdir entry");
    const many = gzipSync(Buffer.concat(times(10_000, () => folder)));
    return refuseArchive(Buffer.concat(times(1000, () => many)));
  },
  "An entry's path"(limit) {
    const path = `entry${"/a".repeat(limit)}`;
    return refuseArchive(gzipSync(tarHeader(`mkdir -p ${path}`, path)));
  },
  "What a small archive unpacks to": () => refuseArchive(bomb(MiB)),
  async "What a larger one unpacks to"() {
    const [, mebibytes] = /(\d+) MiB/.exec(await refuseArchive(bomb(40 * MiB)))!;
    return Number(mebibytes) / 40;
  },
  "What any archive unpacks to": () => refuseArchive(bomb(400 * MiB)),
});

async function refuse(serve: RequestListener, sha256 = "0".repeat(64)): Promise<string> {
  const url = await listen(serve);
  const world = await createCappedWorld({
    harness: {
      binaries: { [currentPlatform]: { url: `${url}/agent.tar.gz`, sha256 } },
      command: ["bin/agent"],
    },
  });
  await world.json("plugin", "add", world.plugin);
  const { code, stderr } = await world.oz0("harness", "install", "puppet");
  expect(code, stderr).toBe(1);
  return stderr.trim().split("\n").at(-1)!.replace(url, "");
}

function refuseArchive(archive: Buffer): Promise<string> {
  return refuse((_, response) => response.end(archive), createHash("sha256").update(archive).digest("hex"));
}

/** An archive of this size that begins a file of 64 GiB. */
function bomb(size: number): Buffer {
  return Buffer.concat([gzipSync(tarHeader("truncate -s 64G entry"))], size);
}

/** What tar itself writes first for the path that a command makes. */
function tarHeader(make: string, path = "entry"): Buffer {
  const cwd = mkdtempSync(join(tmpdir(), "oz0-tar-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const format = path === "entry" ? "gnu" : "ustar";
  return execFileSync("sh", ["-c", `${make} && tar --format=${format} -cf - ${path} | head -c 512`], { cwd });
}
