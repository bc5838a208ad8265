export * from "./light/index.ts";
export { didYouMean } from "./load/did-you-mean.ts";
export { loadPolicy } from "./load/load-policy.ts";
export { type LoadOptions, loadPlugin, type PluginReading, readPlugin } from "./load/read-plugin.ts";
