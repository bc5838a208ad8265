import { type ModelRequest, type Reply, startScriptedModel } from "@oz0/scripted-model";

export interface OfferedTool {
  name: string;
  /** The names of its arguments. */
  input: string[];
}

/**
 * A scripted model that keeps a prompt's replies for that prompt's own turn. Agents also call their model on the
 * side: about an earlier turn, to keep notes on it, or with no tools, to name the session or read a page.
 */
export async function startProbeModel() {
  let turn = { prompt: "", replies: [] as Reply[] };
  const tools = new Map<string, OfferedTool>();
  const server = await startScriptedModel({
    script(request) {
      const offered = listTools(request.body.tools);
      for (const tool of offered) tools.set(tool.name, tool);
      return (isOwn(request, offered) && turn.replies.shift()) || "Done.";
    },
  });
  const isOwn = ({ text }: ModelRequest, offered: OfferedTool[]) =>
    text.includes(turn.prompt) && (offered.length > 0 || tools.size === 0);

  return {
    server,
    /** Returns a look at whether all were served. The model then ends the turn. */
    play(prompt: string, [...replies]: Reply[]): () => boolean {
      turn = { prompt, replies };
      return () => replies.length === 0;
    },
    offeredTools: () => [...tools.values()],
  };
}

/** The four APIs wrap a tool, and name its schema, each in its own way. */
function listTools(declared: unknown): OfferedTool[] {
  if (Array.isArray(declared)) return declared.flatMap(listTools);
  const tool = Object(declared) as Record<string, unknown>;
  const inner = tool.function ?? tool.functionDeclarations ?? tool.tools;
  if (inner) return listTools(inner);
  const { properties } = Object(tool.parameters ?? tool.parametersJsonSchema ?? tool.input_schema);
  return typeof tool.name === "string" ? [{ name: tool.name, input: Object.keys(properties ?? {}) }] : [];
}
