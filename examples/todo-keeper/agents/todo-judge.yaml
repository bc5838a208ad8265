# It names no model, so it takes that of the job that asks it.
name: todo-judge
description: Reads the code around a TODO comment, and says whether it still needs doing.
runtime: harness:goose
limits: { max_steps: 20, timeout: 5m }
harness:
  tools: [read, search, think]
