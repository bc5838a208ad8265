name: gemini
description: Works on code with Gemini CLI. A person approves each command that no hook has approved.
runtime: harness:gemini
model:
  primary: google/gemini-2.5-pro
input: text
output: text
limits:
  max_steps: 500
  timeout: 1h
  max_cost: 5
harness:
  tools: [read, search, edit, execute, think, other]
  requires_approval: [execute]
