import { homedir } from "node:os";
import { install } from "@oz0/harness-installer";
import { expandCommand, expandEnv, type McpServer, type Tool } from "@oz0/plugin-manifest/light";
import { createScrubber, createToolRunner, type ToolRunner, type ToolServer } from "@oz0/tool-runner";
import { resolveCommand } from "../agent/harness-program.ts";
import { hostEnv } from "../agent/host-env.ts";
import type { Run } from "../run.ts";
import { readToolSecrets } from "../secrets.ts";
import type { FromSnapshot } from "../spec.ts";
import { builtIns } from "./built-ins.ts";
import { redactEvent } from "./redact-event.ts";

/** The job's programs, MCP servers and built-ins. From here on, their secrets are kept out of the log. */
export async function openRunner(run: Run): Promise<ToolRunner> {
  const { programs, servers } = run.spec.tools;
  const values = await readToolSecrets(run.tenant, run.spec);
  const scrub = createScrubber(values.values());
  const inherited = run.options.parent?.log.redact;
  if (values.size > 0) run.log.redact = (body) => redactEvent(inherited?.(body) ?? body, scrub);

  const shared = ({ name, secrets, timeout }: Tool | McpServer) => ({
    name,
    timeoutMs: timeout,
    secrets: Object.fromEntries(secrets.map((secret) => [secret, values.get(secret)!])),
  });
  const toProgramTool = async (tool: FromSnapshot<Tool>) => ({
    ...shared(tool),
    ...(await toProgram(run, tool)),
    description: tool.description,
    inputSchema: tool.input,
    readOnly: tool.read_only,
  });
  const toServer = async (server: FromSnapshot<McpServer>): Promise<ToolServer> => {
    const common = { ...shared(server), readOnly: server.read_only };
    if (server.url === undefined) return { ...common, ...(await toProgram(run, server)) };
    return { ...common, url: server.url, headers: expandEnv(server.headers, common.secrets) };
  };
  return createToolRunner({
    tools: await Promise.all(programs.map(toProgramTool)),
    servers: await Promise.all(servers.map(toServer)),
    functions: builtIns(run),
  });
}

async function toProgram(
  { id, spec, tenant, stopped, options }: Run,
  source: FromSnapshot<Pick<McpServer, "command" | "env" | "package">>,
) {
  const plugin = tenant.folders.snapshot(source.snapshot);
  const values = { plugin, workdir: spec.workdir, job: id, agent: spec.agent.name };
  const installation =
    source.package === undefined
      ? undefined
      : await install(
          { package: source.package },
          {
            root: tenant.folders.installs,
            signal: stopped,
            onProgress: ({ message }) => options.onProgress?.(message),
          },
        );
  return {
    command: resolveCommand(expandCommand(source.command!, values), installation),
    // Not the workdir: a tool runs unconfined, and many programs load code from the folder that they start in.
    cwd: plugin,
    env: { ...hostEnv(), HOME: homedir(), ...expandEnv(source.env, values) },
  };
}
