import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Handlers, SessionOptions } from "@oz0/acp-client";
import { serve } from "@oz0/mcp-oz0";
import type { Gate } from "@oz0/permission-engine";
import { programFolder } from "../../program-folder.ts";
import type { CallTrace } from "../calls/call-trace.ts";
import type { Run } from "../run.ts";
import { callTool, refuseUnlisted } from "./call-tool.ts";
import { fillForm } from "./fill-form.ts";
import { openRunner } from "./open-runner.ts";
import { unfinishedCalls } from "./unfinished-calls.ts";

/** A session's end of the `oz0` server, and the tools behind it. */
export interface SessionTools {
  /** Holds the server's program, socket and token. Only this session's sandbox shows it. */
  folder: string;
  placeholders: { node: string; mcp_server: string };
  sessionOptions: Pick<SessionOptions, "mcpServers"> & Pick<Handlers, "onForm">;
  /** Stops the calls that the agent has left behind, so that none runs later, and waits for them to end. */
  endTurn(): Promise<void>;
  close(): Promise<void>;
}

export async function openSessionTools(run: Run, gate: Gate, trace: CallTrace): Promise<SessionTools> {
  const { agent, harness } = run.spec;
  const runner = await openRunner(run);
  const open = new Set<Promise<unknown>>();
  const track = <T>(call: Promise<T>) => {
    open.add(call);
    return call.finally(() => open.delete(call));
  };
  let close = () => runner.close();
  try {
    const tools = await runner.list(agent.tools, run.stopped);
    const readOnly = new Set(tools.filter((tool) => tool.readOnly).map((tool) => tool.name));
    const parts = { run, gate, trace };
    const channel = await serve({
      tools,
      onUnlisted: (name) => refuseUnlisted(parts, name),
      call: (tool, input, signal) =>
        track(callTool(parts, runner, { tool, input, readOnly: readOnly.has(tool) }, signal)),
    });
    const abortCalls = () => channel.abortCalls();
    run.stopped.addEventListener("abort", abortCalls);
    close = async () => {
      run.stopped.removeEventListener("abort", abortCalls);
      await channel.close();
      await Promise.allSettled(open);
      await runner.close();
    };

    const { folder, socket, token } = channel;
    const server = join(folder, "server.mjs");
    copyFileSync(join(programFolder, "mcp-server.mjs"), server);
    writeFileSync(join(folder, "address.json"), JSON.stringify({ socket, token }));
    const oz0 = { name: "oz0", command: process.execPath, args: [server], env: [] };
    return {
      folder,
      placeholders: { node: process.execPath, mcp_server: server },
      sessionOptions: {
        mcpServers: harness.acp.mcp?.declared ? [] : [oz0],
        onForm: agent.tools.includes("oz.ask_user")
          ? (form, signal) => track(fillForm(parts, form, signal))
          : undefined,
      },
      async endTurn() {
        abortCalls();
        await Promise.allSettled(open);
        if (!run.stopped.aborted && !run.options.parent) unfinishedCalls(run).forgetRecent();
      },
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
