import { once } from "node:events";
import { request as httpRequest, type IncomingMessage } from "node:http";
import { describe, expect, test } from "vitest";
import { FORMATS, type FormatName } from "../src/index.ts";
import { answerWith, describeCall, startRawRig, startRig, type Rig } from "./support/rig.ts";

const ok = answerWith({});
const [CHAT, RESPONSES, CLAUDE, GEMINI] = FORMATS;

/** Unlike fetch, this sends the path and headers as they are written. */
async function sendVerbatim(rig: Rig, method: string, path: string, headers = {}, body?: Buffer) {
  const authorization = `Bearer ${rig.session.key}`;
  const request = httpRequest(rig.origin, {
    method,
    path,
    agent: false,
    headers: { authorization, ...headers },
  });
  request.on("error", () => {});
  if (body) request.write(body);
  request.end();
  const [response] = (await once(request, "response")) as [IncomingMessage];
  request.destroy();
  return response.statusCode;
}

const errorShapes: Record<FormatName, (status: number) => object> = {
  [CHAT]: () => ({ error: { message: expect.any(String), type: "invalid_request_error", param: null } }),
  [RESPONSES]: () => ({ error: { message: expect.any(String), type: "invalid_request_error", param: null } }),
  [CLAUDE]: () => ({
    type: "error",
    error: { type: expect.stringMatching(/_/), message: expect.any(String) },
  }),
  [GEMINI]: (code) => ({ error: { code, message: expect.any(String), status: expect.any(String) } }),
};

describe.each(FORMATS)("%s", (format) => {
  const { path, body } = describeCall(format);
  const valid = JSON.stringify(body).slice(0, -1);

  test("the key reaches nothing but model routes", async () => {
    const rig = await startRawRig(format, ok);
    const otherApi = describeCall(format === CHAT ? CLAUDE : CHAT).path;
    const lines = [
      `POST ${otherApi}`,
      `GET ${path}`,
      `POST ${path}/../../files`,
      "GET /v1/files",
      "POST /v1/batches",
      "POST /v1/embeddings",
      "POST /v1/messages/batches",
      "GET /v1/responses/resp_1",
      "DELETE /v1/models/ft:gpt-5:acme",
      "GET /v1/models/../files",
      "GET /v1/models/x%2F..%2F..%2Ffiles",
      "GET /v1beta/cachedContents",
      "POST /v1beta/models/gemini-2.5-pro:batchGenerateContent",
    ];
    for (const [method, target] of lines.map((line) => line.split(" "))) {
      expect(await sendVerbatim(rig, method!, target!), target).toBe(404);
    }
    expect(await sendVerbatim(rig, "GET", path, { connection: "upgrade", upgrade: "websocket" })).toBe(404);
    expect(rig.bodies).toEqual([]);
    expect(rig.session.takeLastFailure()).toBeUndefined();
  });

  test("a key is needed, and dies with its session", async () => {
    const rig = await startRawRig(format, ok);
    expect((await rig.send(path, { body: `${valid}}`, headers: { authorization: "" } })).status).toBe(401);
    expect((await rig.ask()).status).toBe(200);
    await rig.session.close();
    const response = await rig.ask();
    expect(response.status).toBe(401);
    expect(await response.json()).toMatchObject(errorShapes[format](401));
    expect(rig.bodies).toHaveLength(1);
  });

  test("a bad request gets the API's own error and costs nothing", async () => {
    const rig = await startRawRig(format, ok);
    const limits =
      '"max_output_tokens":-1,"n":"9","thinking":{"budget_tokens":0.5},"generationConfig":{"candidateCount":"9"}';
    const cases: [string | Buffer, number][] = [
      [" ", 400],
      ["[]", 400],
      [valid, 400],
      [Buffer.concat([Buffer.from(`${valid},"x":"`), Buffer.from([0xff]), Buffer.from('"}')]), 400],
      [`${valid},"x":{"a":1,"\\u0061":2}}`, 400],
      [`${valid},"a_b":1,"aB":2}`, 400],
      [`${valid},${limits}}`, 400],
      [`${valid},"x":${"[".repeat(300)}${"]".repeat(300)}}`, 413],
      [`${valid},"x":[${"0,".repeat(1_000_000)}0]}`, 413],
    ];
    for (const [bad, status] of cases) {
      const response = await rig.send(path, { body: bad });
      expect(response.status, String(bad).slice(0, 200)).toBe(status);
      expect(await response.json()).toMatchObject(errorShapes[format](status));
    }
    expect(rig.bodies).toEqual([]);
    expect(rig.ledger.spent("job").tokens).toBe(0);
  });
});

test("a request over 64 MiB is refused, whether or not it declares its length", async () => {
  const rig = await startRawRig(CHAT, ok);
  const [path, size] = ["/v1/chat/completions", 64 * 2 ** 20 + 1];
  expect(await sendVerbatim(rig, "POST", path, { "content-length": size })).toBe(413);
  expect(await sendVerbatim(rig, "POST", path, { connection: "keep-alive" }, Buffer.alloc(size, " "))).toBe(
    413,
  );
  expect(rig.events).toMatchObject([
    { refusal: { refused: "too-large" } },
    { refusal: { refused: "too-large" } },
  ]);
  expect((await rig.ask()).status).toBe(200);
});

test("other models are allowed by glob, and charged at their own price", async () => {
  const rig = await startRig(GEMINI, undefined, { otherModels: ["gemini-*-flash"] });
  expect((await rig.ask({ model: "gemini-2.5-flash" })).status).toBe(200);
  expect((await rig.ask({ model: "gemini-2.5-flash-lite" })).status).toBe(403);
  expect(rig.charges()).toMatchObject([{ model: "gemini-2.5-flash", nanoUsd: 100 * 300 + 10 * 2500 }]);
  const routed = await startRig(CHAT, undefined, { otherModels: ["*-mini"] });
  expect((await routed.ask({ model: "openai/gpt-5-mini" })).status).toBe(200);
});

const inMessage = (part: object) => ({ messages: [{ role: "user", content: [part] }] });
const inInput = (part: object) => ({ input: [{ role: "user", content: [part] }] });
const inParts = (part: object) => ({ contents: [{ parts: [part] }] });
const url = "https://example.com/a.png";

test.each([
  [CHAT, "web_search", { web_search_options: {} }],
  [CHAT, "plugins", { plugins: [{ id: "web" }] }],
  [CHAT, "fallbacks", { models: ["dearer"] }],
  [CHAT, "url_input", inMessage({ type: "image_url", image_url: { url } })],
  [RESPONSES, "web_search", { tools: [{ type: "web_search" }] }],
  [RESPONSES, "invented_tomorrow", { tools: [{ type: "invented_tomorrow" }] }],
  [RESPONSES, "shell", { tools: [{ type: "shell", environment: { type: "container_auto" } }] }],
  [RESPONSES, "mcp", { input: [{ type: "additional_tools", tools: [{ type: "mcp", server_url: url }] }] }],
  [
    RESPONSES,
    "mcp",
    { input: [{ type: "configuration_update", tools: { add: [{ definition: { type: "mcp" } }] } }] },
  ],
  [RESPONSES, "url_input", { input: [{ type: "function_call_output", output: [{ file_url: url }] }] }],
  [CLAUDE, "web_fetch_20250910", { tools: [{ type: "web_fetch_20250910", name: "web_fetch" }] }],
  [CLAUDE, "mcp", { mcp_servers: [{ url }] }],
  [
    CLAUDE,
    "web_search_1",
    inMessage({ type: "tool_addition", tool: { definition: { type: "web_search_1" } } }),
  ],
  [
    CLAUDE,
    "url_input",
    inMessage({ type: "tool_result", content: [{ type: "image", source: { type: "url", url } }] }),
  ],
  [GEMINI, "googleSearch", { tools: [{ functionDeclarations: [], googleSearch: {} }] }],
  [GEMINI, "urlContext", { tools: { url_context: {} } }],
  [GEMINI, "url_input", inParts({ file_data: { file_uri: url } })],
] as const)("on %s, %s runs only where it is allowed: %j", async (format, tool, fields) => {
  const refusing = await startRawRig(format, ok, { providerTools: ["other"] });
  expect((await refusing.ask({ with: fields })).status).toBe(403);
  expect(refusing.events).toMatchObject([
    { refusal: { refused: "provider-tool" }, message: expect.stringContaining(tool) },
  ]);
  expect(refusing.bodies).toEqual([]);
  const allowing = await startRawRig(format, ok, { providerTools: [`${tool.slice(0, 3)}*`] });
  expect((await allowing.ask({ with: fields })).status).toBe(200);
});

const lookalike = { type: "web_search", source: { url }, image_url: url, file_id: "file-1" };

test.each([
  [CHAT, { tools: [{ type: "function", function: { name: "web_search", parameters: lookalike } }] }],
  [CHAT, inMessage({ type: "image_url", image_url: { url: "data:image/png;base64,AAAA" } })],
  [
    RESPONSES,
    {
      tools: [
        { type: "namespace", tools: [{ type: "function", parameters: lookalike }, { type: "custom" }] },
      ],
    },
  ],
  [
    RESPONSES,
    { tools: [{ type: "tool_search", execution: "client" }, { type: "local_shell" }, { type: "shell" }] },
  ],
  [
    RESPONSES,
    { previous_response_id: null, input: [{ type: "reasoning", id: "rs_1", encrypted_content: "x" }] },
  ],
  [
    CLAUDE,
    { tools: [{ name: "web_search", input_schema: lookalike }, { type: "bash_20250124" }], mcp_servers: [] },
  ],
  [CLAUDE, inMessage({ type: "tool_use", input: lookalike })],
  [GEMINI, inParts({ functionResponse: { response: { fileData: { fileUri: url } } } })],
] as const)("on %s, what the agent runs itself passes: %j", async (format, fields) => {
  const rig = await startRawRig(format, ok);
  expect((await rig.ask({ with: fields })).status).toBe(200);
});

test.each([
  [CHAT, inMessage({ type: "file", file: { file_id: "file-1" } })],
  [RESPONSES, { previous_response_id: "resp_of_another" }],
  [RESPONSES, { conversation: { id: "conv_1" } }],
  [RESPONSES, { prompt: { id: "pmpt_1" } }],
  [RESPONSES, { input: [{ id: "msg_1" }] }],
  [RESPONSES, inInput({ type: "input_file", file_id: "file-1" })],
  [RESPONSES, { input: [{ type: "video_read_call", file_id: "file-1" }] }],
  [CLAUDE, inMessage({ type: "document", source: { type: "file", file_id: "file_1" } })],
  [CLAUDE, { thread: { type: "continue", previous_message_id: "msg_1" } }],
  [GEMINI, { cached_content: "cachedContents/1" }],
  [GEMINI, inParts({ fileData: { fileUri: "https://generativelanguage.googleapis.com/v1beta/files/1" } })],
] as const)("on %s, what others have stored is out of reach: %j", async (format, fields) => {
  const rig = await startRawRig(format, ok, { providerTools: ["*"] });
  expect((await rig.ask({ with: fields })).status).toBe(403);
  expect(rig.events).toMatchObject([{ refusal: { refused: "stored-state" } }]);
});

test("a session may continue its own response, and another session may not", async () => {
  const rig = await startRig(RESPONSES);
  const { id } = (await (await rig.ask()).json()) as { id: string };
  const { path, body } = describeCall(RESPONSES, { with: { previous_response_id: id } });
  const other = rig.proxy.openSession(rig.sessionOptions);
  expect((await rig.send(path, { body: JSON.stringify(body) })).status).toBe(200);
  expect(
    (await rig.send(path, { body: JSON.stringify(body), headers: { "x-api-key": other.key } })).status,
  ).toBe(403);
});

test("a background response is refused, as its usage would never be seen", async () => {
  const rig = await startRawRig(RESPONSES, ok);
  expect((await rig.ask({ with: { background: true } })).status).toBe(400);
});

test("only known headers and parameters reach the provider", async () => {
  let seen: IncomingMessage | undefined;
  const rig = await startRawRig(CLAUDE, (response, request) => ((seen = request), ok(response)));
  const kept = { "anthropic-version": "2023-06-01", "anthropic-beta": "a,b" };
  const dropped = { cookie: "a=b", "anthropic-workspace-id": "w", "x-http-method-override": "DELETE" };
  await rig.send("/v1/messages?beta=true&fields=content&key=1", {
    body: JSON.stringify(describeCall(CLAUDE).body),
    headers: { ...kept, ...dropped },
  });
  expect(seen).toMatchObject({ url: "/v1/messages?beta=true", headers: kept });
  for (const name of [...Object.keys(dropped), "authorization"])
    expect(seen!.headers).not.toHaveProperty(name);
});
