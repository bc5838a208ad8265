import { readFileSync } from "node:fs";

export type Sample = Record<string, number>;

/** Runs the candidates in turn, round after round, so that a busy machine slows them all alike. */
export async function interleave<Name extends string, S extends Sample>(
  candidates: Record<Name, () => Promise<S>>,
  rounds = Number(process.env.BENCH_ROUNDS ?? 7),
): Promise<Record<Name, S>> {
  const entries = Object.entries<() => Promise<S>>(candidates);
  const samples = entries.map((): S[] => []);
  for (const [, warmUp] of entries) await warmUp();
  for (let round = 0; round < rounds; round++) {
    for (const [index, [, measure]] of entries.entries()) samples[index]!.push(await measure());
  }
  return Object.fromEntries(entries.map(([name], index) => [name, medians(samples[index]!)])) as Record<
    Name,
    S
  >;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

export async function timed(work: () => unknown): Promise<{ ms: number }> {
  const start = performance.now();
  await work();
  return { ms: performance.now() - start };
}

/** The CPU time of this process and of the children that it has waited for, which Linux counts in hundredths of a second. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  const [childUser, childSystem] = readFileSync("/proc/self/stat", "utf8")
    .split(") ")[1]!
    .split(" ")
    .slice(13);
  return (user + system) / 1000 + (Number(childUser) + Number(childSystem)) * 10;
}

function medians(samples: Sample[]): Sample {
  return Object.fromEntries(
    Object.keys(samples[0]!).map((field) => [field, median(samples.map((sample) => sample[field]!))]),
  );
}
