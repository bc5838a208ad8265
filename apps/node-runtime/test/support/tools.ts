import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { step } from "@oz0/fake-acp";
import { stringify } from "yaml";
import type { Oz0, Setup, World } from "./world.ts";

type Fields = Record<string, unknown>;

export const DESK_TOKEN = "desk-token-0123456789";
const desk = readFileSync(new URL("../fixtures/desk.mjs", import.meta.url), "utf8");
const input = { type: "object", properties: { text: { type: "string" } }, required: ["text"] };
const command = (action: string) => ["node", "${plugin}/desk.mjs", action];

/** Adds the tools `team.look`, which is read-only, and `team.note`, and puppet agents by name. */
export function withTools(setup: Setup, agents: Record<string, Fields> = {}): Setup {
  const tools = [
    { name: "look", description: "Looks.", command: command("look"), read_only: true },
    { name: "note", description: "Notes.", command: command("note"), input },
  ];
  const files = Object.entries(agents).map(([name, fields]) => [
    `agents/${name}.yaml`,
    stringify({ name, runtime: "harness:puppet", ...fields }),
  ]);
  return {
    ...setup,
    manifest: { tools, ...setup.manifest },
    files: { "desk.mjs": desk, ...Object.fromEntries(files), ...setup.files },
  };
}

/** Steps that call a tool at the oz0 server, and say what came back. */
export function call(tool: string, input: Fields = {}) {
  return [step.mcp("tools/call", { name: tool.replace(/\W/g, "_"), arguments: input }), step.echo("answer")];
}

/** The JSON that the puppet has said, a line at a time. */
export function echoes(text: string): { result: { content: { text: string }[]; isError?: boolean } }[] {
  return text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** The text of each tool result that the puppet has said, with `error: ` before a failed one. */
export function results({ text }: Pick<Oz0, "text">): string[] {
  return echoes(text).map(
    ({ result }) => `${result.isError ? "error: " : ""}${result.content[0]!.text.trim()}`,
  );
}

/** What `team.note` has written. */
export function notes({ home }: Pick<World, "home">): string[] {
  const file = join(home, "notes");
  return existsSync(file) ? readFileSync(file, "utf8").trimEnd().split("\n") : [];
}
