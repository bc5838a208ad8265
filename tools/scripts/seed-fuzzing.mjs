// Every property test draws from this seed, so CI replays the same cases, and another seed explores new ones.
import fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.OZ0_FUZZ_SEED ?? 1) });
