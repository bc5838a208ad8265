import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const collectEveryBytes = 8 * 2 ** 20;

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc") as (options: { type: "minor" }) => void;
let uncollected = 0;

/**
 * Passes chunks on, and frees those that are used up. Left alone, Node 24 lets 64 MB of them pile up, which is about
 * half of an install's peak memory.
 */
export async function* releaseChunks(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    yield chunk;
    if ((uncollected += chunk.length) < collectEveryBytes) continue;
    uncollected = 0;
    collect({ type: "minor" });
  }
}
