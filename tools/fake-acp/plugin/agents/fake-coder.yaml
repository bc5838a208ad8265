name: fake-coder
description: Reads files, writes files and runs commands, with a person's approval for each command.
runtime: harness:fake
model:
  use: openai/gpt-5
input: text
output: text
limits:
  max_steps: 40
  timeout: 30m
harness:
  tools: [read, edit, execute]
  requires_approval: [execute]
