import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { ListToolsResultSchema, type Tool } from "@modelcontextprotocol/sdk/types.js";

const maxPages = 1000;
const maxTools = 10_000;

/** Reads every page. A cursor that comes back a second time ends the listing. */
export async function listTools(client: Client, timeout: number): Promise<Tool[]> {
  const tools: Tool[] = [];
  const cursors = new Set<string | undefined>();
  let cursor: string | undefined;
  // The first page has no cursor, so a page without a next one ends the listing too.
  while (!cursors.has(cursor)) {
    cursors.add(cursor);
    // Client.listTools would compile each output schema, and fail on one that it cannot read.
    const page = await client.request({ method: "tools/list", params: { cursor } }, ListToolsResultSchema, {
      timeout,
    });
    if (tools.length + page.tools.length > maxTools || cursors.size > maxPages) {
      throw new Error(`it lists more than ${maxTools} tools or ${maxPages} pages.`);
    }
    tools.push(...page.tools);
    cursor = page.nextCursor;
  }
  return tools;
}
