import type { Usage } from "./types.ts";

export const noUsage: Usage = {
  inputTokens: 0,
  outputTokens: 0,
  cachedTokens: 0,
  cacheWriteTokens: 0,
  reasoningTokens: 0,
};

/** The defaults come on top of the parts that are given, so a total is never below its parts. */
export function completeUsage(given: Partial<Usage> = {}): Usage {
  const { cachedTokens = 0, cacheWriteTokens = 0, reasoningTokens = 0 } = given;
  const { inputTokens = 100 + cachedTokens + cacheWriteTokens, outputTokens = 10 + reasoningTokens } = given;
  return { inputTokens, outputTokens, cachedTokens, cacheWriteTokens, reasoningTokens };
}

export function limitUsage(usage: Usage, limit: number): Usage {
  return {
    ...usage,
    outputTokens: Math.min(usage.outputTokens, limit),
    reasoningTokens: Math.min(usage.reasoningTokens, limit),
  };
}

export function addUsage(total: Usage, more: Usage): Usage {
  const sum = { ...total };
  for (const field of Object.keys(sum) as (keyof Usage)[]) sum[field] += more[field];
  return sum;
}
