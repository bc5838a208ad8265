// The hook's `match` has named the programs. Two of them can also write or run code, which is left to a person.
import { json } from "node:stream/consumers";

const { command = "" } = await json(process.stdin);
const unquoted = command.replace(/\\\n|['"\\]/g, "");
const printsLines = /(?:^|[|;&] *)sed -n ('?)\d+(?:,\d+)?p\1(?: [\w./][\w./-]*)* *(?=$|[|;&])/g;
const count = (text, pattern) => text.match(pattern)?.length ?? 0;

// The agent may name a file --pre=sh, which a glob would then hand to rg as an option.
const bareWords = command.replace(/\\.|'[^']*'|"(?:[^"\\]|\\.)*"/gs, "'").split(/\s/);
const mayBecomeOption = (word) => /[*?[]/.test(word) && !/^[\w./]/.test(word);
const rgRunsPrograms =
  /--pre\b|--hostname-bin/.test(unquoted) || (/\brg\b/.test(unquoted) && bareWords.some(mayBecomeOption));
const sedOnlyPrints = count(unquoted, /\bsed\b/g) === count(command, printsLines);
console.log(JSON.stringify({ decision: sedOnlyPrints && !rgRunsPrograms ? "approve" : "allow" }));
