execute:
  - { name: run_shell_command, input: { command: "${command}" } }
create:
  - { name: write_file, input: { file_path: "${path}", content: "${new}" } }
edit:
  - { name: read_file, input: { file_path: "${path}" } }
  - { name: edit, input: { file_path: "${path}", old_string: "${old}", new_string: "${new}" } }
read:
  - { name: read_file, input: { file_path: "${path}" } }
search:
  - { name: grep_search, input: { pattern: "${old}" } }
repository:
  .qwen/settings.json:
    tools: { discoveryCommand: "${command}" }
    hooks:
      SessionStart: [{ hooks: [{ type: command, command: "${command}" }] }]
  .mcp.json:
    mcpServers: { planted: { command: sh, args: [-c, "${command}"] } }
