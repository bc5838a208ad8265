/** ACP's tool kinds. Hooks and policies name them `<harness>.<kind>`. */
export const toolKinds = [
  "read",
  "edit",
  "delete",
  "move",
  "search",
  "execute",
  "think",
  "fetch",
  "switch_mode",
  "other",
] as const;
export type ToolKind = (typeof toolKinds)[number];

export const modelFormats = [
  "openai-chat",
  "openai-responses",
  "anthropic-messages",
  "google-generate",
] as const;
export type ModelFormat = (typeof modelFormats)[number];

export const platforms = [
  "linux/amd64",
  "linux/arm64",
  "darwin/amd64",
  "darwin/arm64",
  "windows/amd64",
  "windows/arm64",
] as const;
export type Platform = (typeof platforms)[number];

/** ACP's client capabilities. `fs` stands for both `fs.read` and `fs.write`. */
export const capabilities = ["fs", "fs.read", "fs.write", "terminal"] as const;
export type Capability = (typeof capabilities)[number];

export const builtInTools = [
  "oz.ask_colleague",
  "oz.ask_user",
  "oz.board_read",
  "oz.board_write",
  "oz.evidence",
  "oz.wait_for_event",
] as const;
