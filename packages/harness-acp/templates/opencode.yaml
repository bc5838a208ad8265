name: opencode
description: Works on code with OpenCode. A person approves each command that no hook has approved.
runtime: harness:opencode
model:
  primary: openai/gpt-5
input: text
output: text
limits:
  max_steps: 500
  timeout: 1h
  max_cost: 5
harness:
  tools: [read, search, edit, execute, think, other]
  requires_approval: [execute]
