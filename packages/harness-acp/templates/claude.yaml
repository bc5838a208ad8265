name: claude
description: Works on code with Claude Code. A person approves each command that no hook has approved.
runtime: harness:claude
model:
  primary: anthropic/claude-sonnet-4-6
input: text
output: text
limits:
  max_steps: 500
  timeout: 1h
  max_cost: 5
harness:
  tools: [read, search, edit, execute, think, other]
  requires_approval: [execute]
