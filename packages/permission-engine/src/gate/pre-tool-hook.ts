import type { CallRules } from "../calls/call-rules.ts";
import type { Call } from "../calls/call.ts";
import { lacksInput } from "../calls/compare-calls.ts";
import { isObject, readTexts } from "../calls/fields.ts";
import { findRule, type Place, readCall } from "../calls/read-call.ts";
import { readCommandLine } from "../shell/read-command.ts";
import { unwrapShell } from "../shell/unwrap-shell.ts";

/** The call in what an agent's own pre-tool hook sent, or undefined if no rule can read it. */
export function readHookCall(input: unknown, rules: CallRules | undefined, place: Place): Call | undefined {
  if (!isObject(input) || !rules?.pre_tool_hook) return undefined;
  const [id] = readTexts(input, rules.pre_tool_hook.id);
  const rule = findRule(input, rules.pre_tool_hook.tools);
  if (id === undefined || !rule) return undefined;
  const call = readCall(id, input, rule, place);
  if (lacksInput(call)) return undefined;
  return { ...call, input: call.command === undefined ? input : { command: call.command } };
}

/**
 * Whether an ACP call with the same id reports what the hook put to the job. An agent may present
 * a command as a read or a search, quote it afresh, or name only its main part.
 */
export function isReportOf(decided: Call, call: Call): boolean {
  if (decided.command === undefined) return decided.kind === call.kind;
  if (call.command === undefined)
    return ["execute", "read", "search"].includes(call.kind) || !!call.kindUnknown;
  if (call.command === decided.command) return true;
  const known = new Set(listParts(decided.command));
  return [call.command, unwrapShell(call.command)].some((command) => {
    const parts = listParts(command);
    return parts.length > 0 && parts.every((part) => known.has(part));
  });
}

function listParts(command: string): string[] {
  const { parts, redirects } = readCommandLine(command);
  return [...parts, ...redirects.map((file) => [file])].map((words) =>
    JSON.stringify(words.map((word) => word.value)),
  );
}
