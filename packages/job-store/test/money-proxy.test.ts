import { createProxy, type Ledger, listen } from "@oz0/llm-proxy";
import { type Script, startScriptedModel } from "@oz0/scripted-model";
import { expect, onTestFinished, test } from "vitest";
import { openMoney } from "./support/money.ts";

async function startProxy(script: Script) {
  const money = await openMoney();
  const model = await startScriptedModel({ script });
  const proxy = createProxy({ ledger: money.ledger satisfies Ledger, env: {} });
  const listener = await listen(proxy);
  onTestFinished(async () => {
    await listener.close();
    await model.close();
  });
  const format = "openai-chat";
  const prices = { m: { input: 1, output: 10 } };
  const provider = { name: "openai", baseUrl: model.baseUrl(format), formats: [format] as const, prices };
  const session = proxy.openSession({ provider, format, model: "m", account: money.account });

  async function call(): Promise<boolean> {
    const response = await fetch(`${listener.origin}/v1/chat/completions`, {
      method: "POST",
      headers: { authorization: `Bearer ${session.key}`, "content-type": "application/json" },
      body: JSON.stringify({
        model: "m",
        max_completion_tokens: 128_000,
        messages: [{ role: "user", content: "Hi" }],
      }),
    });
    await response.text();
    return response.ok;
  }
  return { ...money, model, session, call };
}

test("the proxy's parallel calls use up a budget far below their output limit, and the bill is the provider's", async () => {
  const usage = { inputTokens: 10, outputTokens: 15_000 };
  const { budgets, account, call, model, session, spend } = await startProxy(() => ({
    text: "Hi",
    usage,
    delayMs: 10,
  }));
  await budgets.set(account.job, 0.5);
  const outcomes = await Promise.all(Array.from({ length: 8 }, call));
  await session.close();

  expect(outcomes.filter(Boolean)).toHaveLength(4);
  const { cost_usd } = await spend.ofJob(account.job);
  expect(cost_usd).toBe((model.usage.inputTokens + model.usage.outputTokens * 10) / 1e6);
  expect(cost_usd).toBeLessThanOrEqual(0.5);
});

test("a kill switch ends the proxy's call in flight", async () => {
  const { call, model, switches } = await startProxy([{ hang: "before-headers" }]);
  const inFlight = call();
  await model.waitForRequest(0);
  await switches.on();
  expect(await inFlight).toBe(false);
});
