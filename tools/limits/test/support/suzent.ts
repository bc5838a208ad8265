import { startBridge, startSuzent } from "../../../../apps/suzent-acp/test/support/start.ts";
import { cappedNode } from "./cap.ts";

export * as events from "../../../../apps/suzent-acp/test/support/events.ts";
export { recordedBody } from "../../../../apps/suzent-acp/test/support/recordings.ts";

export async function startCappedBridge(url?: string) {
  const suzent = await startSuzent();
  const bridge = startBridge(["--server-url", url ?? suzent.url], { PATH: process.env.PATH }, cappedNode);
  await bridge.editor.initialize();
  return { suzent, ...bridge };
}
