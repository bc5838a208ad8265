name: qwen
description: Works on code with Qwen Code. A person approves each command.
runtime: harness:qwen
limits: { max_steps: 500, timeout: 1h, max_cost: 5 }
harness:
  tools: [read, search, edit, execute]
  requires_approval: [execute]
