import { toPluginName } from "@oz0/plugin-manifest";

/** The files of a new plugin, by path. `folderName` gives the plugin and its agent their names. */
export function starterFiles(folderName: string): Record<string, string> {
  const name = toPluginName(folderName);
  const agent = `${name.slice(0, 58)}-coder`;
  return {
    "oz0-plugin.yaml": `name: "${name}"
description: Our coding agents and the rules that they work under.

# Hooks decide calls before a person is asked: deny beats ask, and ask beats approve.
hooks:
  - name: tests-need-no-person
    tools: ["*.execute"]
    agents: [${agent}]
    match:
      command: ["npm test", "git status", "git diff"]
    decision: approve

  - name: no-pushing
    tools: ["*.execute"]
    agents: [${agent}]
    match:
      command: ["git push", "git push *"]
    decision: deny
    reason: A person pushes, after reading the diff.
`,
    [`agents/${agent}.yaml`]: `name: ${agent}
description: Makes small changes to code.
runtime: harness:goose
model:
  use: openai/gpt-5                   # or an alias; --model overrides it
instructions: prompts/${agent}.md
limits:
  max_steps: 500                      # tool calls
  timeout: 30m
  max_cost: 5                         # USD for one job
harness:
  tools: [read, search, edit, execute, think, other]
  requires_approval: [execute]        # a person approves each command that no hook decides
`,
    [`prompts/${agent}.md`]: `Make the smallest change that does what is asked, and follow the style of the code around it.
Run the tests before you finish, and say what you changed.
`,
  };
}
