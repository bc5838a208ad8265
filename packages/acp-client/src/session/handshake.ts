import type * as acp from "@agentclientprotocol/sdk";
import { Fault, quote } from "../errors.ts";
import type { SessionOptions } from "../types.ts";
import { isString, type Fields } from "../wire/shapes.ts";
import { pluck } from "./settings.ts";

/** Sends a start-up request, and fails on an error reply. */
export type Ask = (method: string, params: object) => Promise<Fields>;

const protocolVersion: typeof acp.PROTOCOL_VERSION = 1;

export async function initialize(ask: Ask, options: SessionOptions): Promise<acp.InitializeResponse> {
  const agent = await ask("initialize", {
    protocolVersion,
    clientInfo: options.clientInfo,
    clientCapabilities: {
      fs: { readTextFile: Boolean(options.readTextFile), writeTextFile: Boolean(options.writeTextFile) },
      terminal: Boolean(options.terminal),
      elicitation: options.onForm && { form: {} },
      session: { configOptions: { boolean: {} } },
    },
  } satisfies acp.InitializeRequest);
  if (agent.protocolVersion !== protocolVersion) {
    throw new Fault(`answered with protocol version ${quote(agent.protocolVersion)}`);
  }
  return agent as acp.InitializeResponse;
}

export async function authenticate(ask: Ask, agent: acp.InitializeResponse, methodId: string): Promise<void> {
  choose("authentication method", methodId, pluck(agent.authMethods, "id"));
  await ask("authenticate", { methodId } satisfies acp.AuthenticateRequest);
}

/** Creates or loads the session, and returns the agent's answer. */
export async function beginSession(
  ask: Ask,
  agent: acp.InitializeResponse,
  { cwd, load, mcpServers = [], meta }: SessionOptions,
): Promise<Fields & { sessionId: string }> {
  for (const server of mcpServers) {
    if ("url" in server && !agent.agentCapabilities?.mcpCapabilities?.[server.type])
      throw new Fault(`takes no MCP server over ${server.type}, such as ${quote(server.name)}`);
  }
  const request = { cwd, mcpServers, _meta: meta } satisfies acp.NewSessionRequest;
  if (load !== undefined) {
    if (!agent.agentCapabilities?.loadSession) throw new Fault("cannot load an earlier session");
    return { ...(await ask("session/load", { ...request, sessionId: load })), sessionId: load };
  }
  const answer = await ask("session/new", request);
  if (!isString(answer.sessionId)) throw new Fault("gave the new session no id");
  return { ...answer, sessionId: answer.sessionId };
}

/** Finds the choice that is written as `wanted`, or fails naming them all. */
export function choose<Choice extends string | boolean>(
  what: string,
  wanted: string,
  choices: Choice[],
): Choice {
  const found = choices.find((choice) => String(choice) === wanted);
  if (found !== undefined) return found;
  const offer = choices.length > 0 ? choices.slice(0, 50).map(quote).join(", ") : "none";
  throw new Fault(`has no ${what} ${quote(wanted)}; it offers ${offer}`);
}
