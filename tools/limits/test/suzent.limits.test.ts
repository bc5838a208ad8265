import { expect } from "vitest";
import { MiB } from "./support/cap.ts";
import { listen, pour } from "./support/inputs.ts";
import { testLimits } from "./support/page.ts";
import { events, recordedBody, startCappedBridge } from "./support/suzent.ts";

const frame = (event: object) => `data: ${JSON.stringify(event)}\n\n`;
const startCall = (index: number) => frame({ type: "TOOL_CALL_START", toolCallId: `call ${index}` });
const mebibyteOfArguments = frame({ type: "TOOL_CALL_ARGS", toolCallId: "call 0", delta: "x".repeat(MiB) });

testLimits("Suzent", {
  async "An answer, such as a chat's history"() {
    const url = await listen(({ url: path }, response) => {
      if (path === "/health") response.end(JSON.stringify(recordedBody("create-chat", /health/)));
      else pour(response);
    });
    const { editor, home } = await startCappedBridge(url);
    return editor.newSession(home).catch(({ message }: Error) => message);
  },
  "An event": () => failTurn("data: "),
  "Unfinished tool calls": () => failTurn("", startCall),
  "Tool arguments in one turn": () => failTurn(startCall(0), () => mebibyteOfArguments),
  "Approvals asked for at once": () =>
    failTurn("", (index) => frame(events.approval(`call ${index}`, "bash"))),
});

async function failTurn(start: string, piece?: (index: number) => string): Promise<string> {
  const { suzent, editor, home } = await startCappedBridge();
  const session = await editor.newSession(home);
  suzent.play(({ response }) => pour(response, start, piece));
  const failure = await editor.prompt(session, "Go").catch(({ message }: Error) => message);
  suzent.play((run) => run.end(events.finished));
  expect(await editor.prompt(session, "Again")).toBe("end_turn");
  return failure;
}
