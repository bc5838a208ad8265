export * from "./light/index.ts";
export { didYouMean } from "./load/did-you-mean.ts";
export { loadPolicy, type PolicyReading, readPolicy } from "./load/load-policy.ts";
export {
  type LoadOptions,
  loadPlugin,
  type PluginReading,
  readPlugin,
  toPluginName,
} from "./load/read-plugin.ts";
