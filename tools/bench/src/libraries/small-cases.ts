import * as store from "@oz0/job-store";
import * as proxy from "@oz0/llm-proxy";
import * as printable from "@oz0/printable";
import { type Cases, onList, onText, repeatedly } from "./case.ts";

const prose = "Some text,\twith \u001b[2J a control   character.\r\n";
const provider = { ...proxy.PRESETS.openai, name: "openai" };
const node = (index: number) => ({ id: `node-${index}`, slots: 8 + (index % 5) }) as store.Member;

export const smallCases: Cases = {
  printable: {
    printable: onText(prose, 200, printable.printable),
    oneLine: onText(prose, 200, printable.oneLine),
    printableJson: onText(prose, 200, printable.printableJson),
    verbatimLines: onText(prose, 200, printable.verbatimLines),
    "verbatimLine: padding": onText(`\n${" ".repeat(60)}\n\n\nx`, 200, printable.verbatimLine),
    "count, thousands": repeatedly(() => [printable.count(1234, "job"), printable.thousands(1_234_567)]),
    "describeScope, formatCost": repeatedly(() => [
      printable.describeScope({ agent: "a" }),
      printable.formatCost(0.5),
    ]),
  },
  "llm-proxy": {
    outlineJson: onText('{"role":"user","content":"Say \\"hello\\"."},', 200, proxy.outlineJson),
    "baseUrlFor, pickFormat": repeatedly(() =>
      proxy.baseUrlFor("http://127.0.0.1:1", proxy.pickFormat(proxy.FORMATS, provider.formats)),
    ),
    "toNanoUsd, toUsd": repeatedly(() => proxy.toNanoUsd(proxy.toUsd(1500))),
    createSessionKey: repeatedly(proxy.createSessionKey),
    isPriced: repeatedly(() => proxy.isPriced(provider, "gpt-5"), 10),
  },
  "job-store": {
    "hashToken, newId, newToken": repeatedly(() => [store.hashToken(store.newToken()), store.newId("job")]),
    defaultGrant: repeatedly(() => store.defaultGrant({ unit: "tokens", limit: 9, spent: 9, needed: 1 })),
    leastBusy: onList(100, node, (nodes) =>
      store.leastBusy(nodes, new Map(nodes.map(({ id }, index) => [id, index % 7]))),
    ),
  },
};
