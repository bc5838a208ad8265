import { expect, test } from "vitest";
import { call, custom, finished, result, started } from "./support/events.ts";
import { openSession } from "./support/start.ts";

const buttons = {
  type: "stack",
  children: [
    { type: "text", content: "Which database?" },
    ...["SQLite", "Postgres"].map((label) => ({ type: "button", label })),
  ],
};

async function askedSession(component: object, showsForms: boolean) {
  const session = await openSession({ capabilities: showsForms ? { elicitation: { form: {} } } : {} });
  const { suzent, sessionId } = session;
  const route = `POST /canvas/${sessionId}/answer`;
  const rendered = custom("a2ui.render", { id: "surface", component, deferred: true });
  suzent.play((run) => run.send(started, ...call("q", "ask_question", {}), rendered));
  suzent.routes[route] = () => {
    suzent.runs[0]!.end(result("q", { success: true, message: "Answered" }), finished);
    return [200, { status: "resolved" }];
  };
  return { ...session, answers: () => suzent.sent(route) };
}

test("an editor without forms sees the question, and the run is released at once", async () => {
  const { editor, prompt, answers } = await askedSession(buttons, false);
  expect(await prompt()).toBe("end_turn");
  expect(editor.text()).toContain("Which database? (SQLite / Postgres)");
  expect(answers()).toEqual([{ surface_id: "surface", answer: { unanswered: expect.any(String) } }]);
});

test("an editor with forms is asked, and its answer is passed on", async () => {
  const fields = [
    { name: "", label: "名前は?", type: "textarea", required: true },
    { name: "extras", label: "Extras?", type: "multiselect", options: ["a", "b"], allow_free_text: true },
  ];
  const { editor, prompt, answers } = await askedSession({ type: "form", fields }, true);
  const content = { question_1: "oz", extras: ["b"] };
  editor.handlers["elicitation/create"] = () => ({ action: "accept", content });
  await prompt();
  expect(editor.received("elicitation/create")[0]!.params).toMatchObject({
    requestedSchema: {
      properties: {
        question_1: { title: "名前は?" },
        extras: { items: { enum: ["a", "b"] } },
        extras_other: {},
      },
      required: ["question_1"],
    },
  });
  expect(answers()).toEqual([{ surface_id: "surface", answer: content }]);
});

test("a question that ends in Suzent is withdrawn from the editor while the run goes on", async () => {
  const { suzent, editor, prompt, answers } = await askedSession(buttons, true);
  const turn = prompt();
  const form = await editor.until(() => editor.received("elicitation/create")[0]);
  suzent.runs[0]!.send(
    custom("tool_approval_result", { toolCallId: "q", status: "error", output: "Timed out" }),
  );
  expect((await editor.until(() => editor.received("$/cancel_request")[0])).params).toEqual({
    requestId: form.id,
  });
  suzent.runs[0]!.end(finished);
  expect(await turn).toBe("end_turn");
  expect(answers()).toEqual([]);
});
