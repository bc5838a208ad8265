name: todo
description: Turns a repository's TODO comments into tickets.

hooks:
  - name: no-env-files
    agents: [todo-keeper, todo-judge]
    tools: ["*.read"]
    match: { paths: ["**/.env"] }
    decision: deny
    reason: Those files hold secrets.

tools:
  - name: list_tickets
    description: Lists the tickets that have been filed.
    command: [node, "${plugin}/tools/tickets.mjs", list]
    read_only: true
  - name: file_ticket
    description: Files a ticket.
    input:
      type: object
      properties:
        title: { type: string, minLength: 1, maxLength: 120 }
      required: [title]
      additionalProperties: false
    command: [node, "${plugin}/tools/tickets.mjs", file]
