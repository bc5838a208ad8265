import type { ToolCall as AcpToolCall } from "@agentclientprotocol/sdk";
import type { Editor } from "../backend.ts";
import { codeBlock, textContent } from "../content.ts";

export interface ToolCall {
  id: string;
  name: string;
  /** The parsed arguments, once they are complete. Arguments that are not JSON stay a string. */
  input?: unknown;
}

export type ToolFields = Partial<Omit<AcpToolCall, "toolCallId">>;

/** How a server's own tools look in an editor. */
export interface ToolPresenter {
  call(call: ToolCall): ToolFields & { title: string };
  result(call: ToolCall, output: string): ToolFields;
}

const maxOpenCalls = 10_000;
const maxArgumentsLength = 128 * 2 ** 20;

const plainPresenter: ToolPresenter = {
  call: ({ name }) => ({ title: name }),
  result: (_call, output) => ({ content: [textContent(codeBlock(output))], rawOutput: output }),
};

/** The tool calls that have no result yet. They outlive a run, since a resumed run need not start them again. */
export class ToolCalls {
  readonly #editor: Pick<Editor, "send">;
  readonly #presenter: ToolPresenter;
  readonly #open = new Map<string, ToolCall>();
  readonly #fragments = new Map<string, string>();
  #argumentsLength = 0;

  constructor(editor: Pick<Editor, "send">, presenter = plainPresenter) {
    this.#editor = editor;
    this.#presenter = presenter;
  }

  get(id: string): ToolCall | undefined {
    return this.#open.get(id);
  }

  start(call: ToolCall): ToolCall {
    if (this.#open.size >= maxOpenCalls)
      throw new Error(`The backend has more than ${maxOpenCalls} unfinished tool calls. See its log.`);
    const isKnown = this.#open.has(call.id);
    this.#open.set(call.id, call);
    this.#fragments.delete(call.id);
    if (isKnown) this.update(call.id, this.describe(call));
    else this.#editor.send({ sessionUpdate: "tool_call", status: "pending", ...this.describe(call) });
    return call;
  }

  addArguments(id: string, fragment: string): void {
    if ((this.#argumentsLength += fragment.length) > maxArgumentsLength) {
      throw new Error(
        `The backend sent more than ${maxArgumentsLength / 2 ** 20} MiB of tool arguments in one turn. See its log.`,
      );
    }
    if (this.#open.has(id)) this.#fragments.set(id, (this.#fragments.get(id) ?? "") + fragment);
  }

  endArguments(id: string): void {
    const call = this.#open.get(id);
    if (!call || call.input !== undefined) return;
    call.input = parseArguments(this.#fragments.get(id) || "{}");
    this.#fragments.delete(id);
    this.update(id, this.describe(call));
  }

  describe(call: ToolCall): AcpToolCall {
    return {
      toolCallId: call.id,
      name: call.name,
      rawInput: call.input,
      ...this.#presenter.call(call),
    };
  }

  update(id: string, fields: ToolFields): void {
    if (this.#open.has(id))
      this.#editor.send({ sessionUpdate: "tool_call_update", toolCallId: id, ...fields });
  }

  /** The first result of a call is the one that counts. */
  finish(id: string, output: string): void {
    this.endArguments(id);
    const call = this.#open.get(id);
    if (call) this.#close(id, { status: "completed", ...this.#presenter.result(call, output) });
  }

  fail(id: string, reason: string): void {
    this.#close(id, { status: "failed", content: [textContent(codeBlock(reason))] });
  }

  /** An editor would show these calls as running for ever. */
  failUnfinished(): void {
    for (const id of this.#open.keys()) this.fail(id, "The turn ended before this call reported a result.");
  }

  #close(id: string, fields: ToolFields): void {
    this.update(id, fields);
    this.#open.delete(id);
    this.#fragments.delete(id);
  }
}

function parseArguments(text: string): unknown {
  try {
    const input: unknown = JSON.parse(text);
    // It throws on nesting that is too deep to be sent on.
    JSON.stringify(input);
    return input;
  } catch {
    return text;
  }
}
