import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Rejection } from "../src/call/rejection.ts";
import { formats } from "../src/formats/formats.ts";
import { FORMATS } from "../src/index.ts";
import { billAnswer } from "../src/metering/bill-answer.ts";
import { measureInput } from "../src/metering/input-tokens.ts";
import { Meter } from "../src/metering/meter.ts";
import { MODELS, describeCall, sse } from "./support/rig.ts";

/** JSON of any shape, made of the words that the four APIs use. */
function jsonOf(names: string, words: string) {
  const { object } = fc.letrec((tie) => ({
    object: fc.dictionary(fc.constantFrom(...names.split(/\s+/)), tie("value"), { maxKeys: 8 }),
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, true, 0, -1, 0.5, 7, 300_000, 1e300, "", ...words.split(/\s+/)),
      tie("object"),
      fc.array(tie("object"), { maxLength: 2 }),
    ),
  }));
  return object.map((value) => ({ ...value }));
}

const requests = jsonOf(
  `messages input contents system content parts output frames source tools type role id data url image_url file_data
  inlineData fileData fileUri cache_control ttl n thinking reasoning mode generationConfig candidateCount toString`,
  "base64 image function web_search item_reference 1h pro data:,a https://a",
);
const answers = jsonOf(
  `usage usageMetadata message response delta choices candidates output iterations type model error stop_reason
  stop_details finish_reason input_tokens output_tokens prompt_tokens prompt_tokens_details cached_tokens audio_tokens
  cache_creation ephemeral_1h_input_tokens promptTokenCount cachedContentTokenCount cost service_tier toString`,
  "message_start message_delta response.completed compaction fallback_message refusal gpt-5 flex us",
);

describe.each(FORMATS)("%s", (name) => {
  const format = formats[name];
  const { path, body } = describeCall(name);
  const route = format.route("POST", path)!;

  test("a request of any shape is refused with a reason, or gets a ceiling above its estimate", () => {
    const property = fc.property(requests, (fields) => {
      const json = { ...body, ...fields };
      let request;
      try {
        request = format.readRequest(json, route);
      } catch (error) {
        expect(error).toBeInstanceOf(Rejection);
        return;
      }
      const { likely, ceiling } = measureInput(JSON.stringify(json).length, request, 0, 1_000_000);
      expect(likely).toSatisfy(
        (tokens: number) => Number.isInteger(tokens) && tokens > 0 && tokens <= ceiling,
      );
    });
    fc.assert(property);
  });

  test("an answer of any shape is billed in whole amounts, and never as nothing", async () => {
    const provider = { name: "acme", baseUrl: "http://localhost", formats: [name] };
    const request = format.readRequest({ ...body, model: MODELS[name] }, route);
    const call = { provider, format, request, likelyInput: 10, mostOutput: 1000 };
    const property = fc.asyncProperty(
      fc.array(answers, { maxLength: 3 }),
      fc.boolean(),
      async (events, whole) => {
        const meter = new Meter(format);
        if (whole) meter.readWhole(Buffer.from(JSON.stringify(events)));
        else meter.feed(Buffer.from(sse(...events)));
        const charges = await billAnswer(call, meter);
        expect(charges.some(({ inputTokens }) => inputTokens > 0)).toBe(true);
        for (const amount of charges.flatMap((it) => [it.inputTokens, it.outputTokens, it.nanoUsd ?? 0])) {
          expect(amount).toSatisfy((count: number) => Number.isSafeInteger(count) && count >= 0);
        }
      },
    );
    await fc.assert(property);
  });
});
