export { offerNames } from "./offer-names.ts";
export { serve } from "./serve.ts";
export type { Channel, ChannelAddress, OfferedTool, ServeOptions, ToolResult } from "./types.ts";
