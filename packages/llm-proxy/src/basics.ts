// What a program needs before any model is called. Nothing here imports a library.
export { FORMATS, baseUrlFor, pickFormat, type FormatName } from "./format-names.ts";
export { outlineJson } from "./json/outline.ts";
export { toNanoUsd, toUsd } from "./money.ts";
export { PRESETS, type Preset, type Price, type Provider } from "./provider.ts";
export { createSessionKey } from "./session-key.ts";
