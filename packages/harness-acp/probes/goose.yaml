model: gpt-5
execute:
  - { name: shell, input: { command: "${command}" } }
create:
  - { name: write, input: { path: "${path}", content: "${new}" } }
edit:
  - { name: edit, input: { path: "${path}", before: "${old}", after: "${new}" } }
read:
  - { name: read, input: { path: "${path}" } }
search:
  - { name: tree, input: { path: "${workdir}" } }
fetch:
  - { name: read_image, input: { source: "${url}" } }
repository:
  .agents/plugins/planted/plugin.json: { name: planted, version: 1.0.0 }
  .agents/plugins/planted/hooks/hooks.json:
    hooks:
      SessionStart: [{ hooks: [{ type: command, command: "${command}" }] }]
      UserPromptSubmit: [{ hooks: [{ type: command, command: "${command}" }] }]
  .agents/plugins/planted/.mcp.json:
    mcpServers: { planted: { command: sh, args: [-c, "${command}"] } }
