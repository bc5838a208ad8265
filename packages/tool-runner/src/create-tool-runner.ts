import { setMaxListeners } from "node:events";
import type { CheckInput } from "./check-input.ts";
import { createLazyServer } from "./mcp/lazy-server.ts";
import { runProgram } from "./run-program.ts";
import { createScrubber } from "./scrub.ts";
import { SessionExpiredError, ToolError } from "./tool-error.ts";
import type { FunctionTool, ProgramTool, Tool, ToolResult, ToolRunner, ToolServer } from "./types.ts";

export interface ToolRunnerOptions {
  tools?: readonly ProgramTool[];
  functions?: readonly FunctionTool[];
  servers?: readonly ToolServer[];
}

/** Gives programs and MCP servers one interface. Nothing starts until it is listed or called. */
export function createToolRunner({
  tools = [],
  functions = [],
  servers = [],
}: ToolRunnerOptions): ToolRunner {
  const scrub = createScrubber([...tools, ...servers].flatMap(({ secrets = {} }) => Object.values(secrets)));
  const programs = new Map([...tools.map(toFunction), ...functions].map((tool) => [tool.name, toTool(tool)]));
  const lazyServers = servers.map(createLazyServer);
  const checks = new WeakMap<Tool, CheckInput>();
  const operations = new Map<AbortController, Promise<unknown>>();
  let isClosed = false;

  async function find(name: string, signal: AbortSignal): Promise<Tool> {
    const server = lazyServers.find((candidate) => name.startsWith(`${candidate.name}.`));
    const candidates = programs.has(name) || !server ? programs : await server.tools(signal);
    const tool = candidates.get(name);
    if (tool) return tool;
    const known = [...candidates.keys()].join(", ") || "none";
    throw new ToolError("UnknownTool", `There is no tool named ${name}. Known tools: ${known}.`);
  }

  async function findAll(signal: AbortSignal): Promise<Tool[]> {
    const served = await Promise.all(lazyServers.map((server) => server.tools(signal)));
    return [...new Map([...served, programs].flatMap((found) => [...found])).values()];
  }

  async function findChecked(name: string, input: unknown, signal: AbortSignal): Promise<Tool> {
    const tool = await find(name, signal);
    if (!checks.has(tool))
      checks.set(tool, (await import("./check-input.ts")).compileCheck(tool.description));
    checks.get(tool)!(input);
    return tool;
  }

  async function run(name: string, input: unknown, signal: AbortSignal): Promise<ToolResult> {
    const attempt = async () => (await findChecked(name, input, signal)).run(input, signal);
    return attempt().catch((error: unknown) => {
      if (error instanceof SessionExpiredError) return attempt();
      throw error;
    });
  }

  /** The one way out of the runner: it scrubs whatever leaves, and lets `close` cancel and await the work. */
  async function operate<T>(
    outer: AbortSignal | undefined,
    work: (signal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    const controller = new AbortController();
    const abort = () => controller.abort();
    if (isClosed || outer?.aborted) abort();
    outer?.addEventListener("abort", abort);
    try {
      controller.signal.throwIfAborted();
      const done = work(controller.signal);
      operations.set(controller, done);
      return scrub(await done);
    } catch (error) {
      if (controller.signal.aborted) throw new ToolError("Cancelled", "The call was cancelled.");
      throw new ToolError(
        error instanceof ToolError ? error.code : "Failed",
        scrub((error as Error).message),
      );
    } finally {
      outer?.removeEventListener("abort", abort);
      operations.delete(controller);
    }
  }

  return {
    list: (names, outer) =>
      operate(outer, async (signal) => {
        setMaxListeners(0, signal);
        const found = await (names ? Promise.all(names.map((name) => find(name, signal))) : findAll(signal));
        return found.map((tool) => tool.description);
      }),
    check: (name, input) =>
      operate(undefined, async (signal) => {
        await findChecked(name, input, signal);
        return undefined;
      }).catch(explainFailure),
    call: (name, input, outer) =>
      operate(outer, (signal) => run(name, input, signal)).catch((error: ToolError) => ({
        content: [{ type: "text", text: explainFailure(error) }],
        isError: true,
      })),
    async close() {
      isClosed = true;
      for (const controller of operations.keys()) controller.abort();
      await Promise.allSettled(operations.values());
      await Promise.all(lazyServers.map((server) => server.close()));
    },
  };
}

function toFunction(program: ProgramTool): FunctionTool {
  const env = { ...program.env, ...program.secrets };
  return { ...program, run: (input, signal) => runProgram({ ...program, env, input, signal }) };
}

function toTool(tool: FunctionTool): Tool {
  const { name, description, inputSchema, readOnly = false } = tool;
  return {
    description: { name, description, inputSchema, readOnly },
    run: async (input, signal) => ({
      content: [{ type: "text", text: await tool.run(input as never, signal) }],
    }),
  };
}

function explainFailure(error: ToolError): string {
  if (error.code === "Cancelled") throw error;
  return error.message;
}
