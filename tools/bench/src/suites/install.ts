import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, createReadStream, mkdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { currentPlatform } from "@oz0/harness-installer";
import { interleave, timed } from "../measure.ts";
import { program, scratchFolder } from "../places.ts";
import { goal, table } from "../report.ts";

const folder = scratchFolder();
const root = join(folder, "root");
const byHand = 'mkdir root && cd root && curl -sf -o a "$1" && echo "$2  a" | sha256sum -c && tar -xzf a';

export async function run(): Promise<void> {
  const server = createServer((_, response) => createReadStream(join(folder, "archive")).pipe(response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/agent.tar.gz`;

  const large = await compareInstalls("One file of 500 MB", url, await makeArchive(1, 500e6));
  goal("peak memory for a 500 MB archive, MB", large.peakMb, 150);
  const small = await compareInstalls("10,000 files of 4 kB", url, await makeArchive(10_000, 4000));
  server.close();

  const warm = await interleave({
    "bare Node": () => timed(() => shell('"$1" --input-type=module -e ""', process.execPath)),
    oz0: () => timed(small.install),
  });
  table("A process that finds its program already installed", warm);
  goal("finding an installed program, in bare Node starts", warm.oz0.ms / warm["bare Node"].ms, 1.5);
}

async function compareInstalls(title: string, url: string, sha256: string) {
  const source = JSON.stringify({ binaries: { [currentPlatform]: { url, sha256 } } });
  let peakMb = 0;
  // A forked process starts with its parent's peak memory, so the shell must not be replaced by it.
  const install = async () => {
    peakMb = Math.max(
      peakMb,
      Number(await shell('"$@"; exit', process.execPath, program("install-once"), source, root)),
    );
  };
  const fromNothing = (work: () => Promise<unknown>) => () => {
    rmSync(root, { recursive: true, force: true });
    return timed(work);
  };
  const times = await interleave({
    "curl, sha256sum, tar": fromNothing(() => shell(byHand, url, sha256)),
    oz0: fromNothing(install),
  });
  table(`${title}, as .tar.gz from loopback`, times);
  return { peakMb, install };
}

/** Returns the archive's SHA-256. Its content is random, so it is as large as its files. */
async function makeArchive(files: number, bytesEach: number): Promise<string> {
  mkdirSync(join(folder, "agent"));
  for (let file = 0; file < files; file++) {
    for (let left = bytesEach; left > 0; left -= 1e6) {
      appendFileSync(join(folder, "agent", `${file}`), randomBytes(Math.min(left, 1e6)));
    }
  }
  return (await shell("tar -c agent | gzip -1 > archive && rm -r agent && sha256sum archive")).slice(0, 64);
}

async function shell(script: string, ...args: string[]): Promise<string> {
  const options = { cwd: folder, env: { PATH: process.env.PATH } };
  return (await promisify(execFile)("sh", ["-c", script, "sh", ...args], options)).stdout;
}
