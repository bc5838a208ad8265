import { step } from "@oz0/fake-acp";
import { expect } from "vitest";
import { ENDLESS, MiB } from "./support/cap.ts";
import { listen, pour } from "./support/inputs.ts";
import { createCappedWorld, fixture } from "./support/oz0.ts";
import { testLimits } from "./support/page.ts";

testLimits("Model calls", {
  "A request": () => refuse(413, `node post.mjs 1 ${ENDLESS}`),
  "Nesting of a request": () => refuse(413, post('"[".repeat(3e7) + "]".repeat(3e7)')),
  "Values in a request": () => refuse(413, post('`[${"{},".repeat(2e7)}{}]`')),
  "A session's requests that wait to be forwarded": () => refuse(503, `node post.mjs 100 ${60 * MiB}`),
  "An answer that is not streamed": () => answerEndlessly("application/json"),
  "One event of a streamed answer": () => answerEndlessly("text/event-stream"),
});

function post(body: string): string {
  return `node --input-type=module -e '
    const { FAKE_BASE_URL, FAKE_API_KEY } = process.env;
    const options = { method: "POST", headers: { authorization: "Bearer " + FAKE_API_KEY }, body: ${body} };
    const response = await fetch(FAKE_BASE_URL + "/chat/completions", options);
    console.log(JSON.stringify({ status: response.status, body: await response.text() }));'`;
}

async function refuse(status: number, command: string): Promise<string> {
  const world = await createCappedWorld();
  world.write(fixture("post.mjs"));
  await world.play([step.run(`${command} > answer`)]);
  const answer = JSON.parse(world.read("answer"));
  expect(answer.status, answer.body).toBe(status);
  expect(world.model.requests).toEqual([]);
  return answer.body;
}

async function answerEndlessly(type: string): Promise<string> {
  const world = await createCappedWorld();
  const url = await listen((_, response) => pour(response.setHeader("content-type", type), "data: "));
  await world.json("provider", "set", "test", "--base-url", url, "--format=openai-chat", "--secret=TEST_KEY");
  const run = await world.play([step.model({ stream: type === "text/event-stream" })]);
  expect(run.all("model.call")).toMatchObject([{ estimated: true }]);
  expect(run.finished.error?.code).toBe("ModelFailed");
  return run.finished.error!.message;
}
