name: todo-keeper
description: Files a ticket for each TODO comment that deserves one.
runtime: harness:goose
model:
  primary: openai/gpt-5
instructions: prompts/todo-keeper.md
limits: { max_steps: 60, timeout: 15m, max_cost: 1 }
harness:
  tools: [read, search, think]
tools: [todo.list_tickets, todo.file_ticket, oz.ask_colleague]
requires_approval: [todo.file_ticket]
colleagues: [todo-judge]
