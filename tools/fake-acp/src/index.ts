import { fileURLToPath } from "node:url";

export * as step from "./steps.ts";
export { puppetEnv, script } from "./script.ts";
export type { Moments, Step, Steps } from "./script.ts";

// Found through tools/, so that the paths also hold when another tool bundles this file.
const built = (name: string) => fileURLToPath(new URL(`../../fake-acp/dist/${name}.js`, import.meta.url));

export const fakeAgentPath = built("main");
export const puppetPath = built("puppet");
