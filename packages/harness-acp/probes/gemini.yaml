model: gemini-2.5-pro
execute:
  - { name: run_shell_command, input: { command: "${command}" } }
create:
  - { name: write_file, input: { file_path: "${path}", content: "${new}" } }
edit:
  - name: replace
    input: { file_path: "${path}", instruction: Change the line., old_string: "${old}", new_string: "${new}" }
read:
  - { name: read_file, input: { file_path: "${path}" } }
search:
  - { name: grep_search, input: { pattern: "${old}" } }
# No fetch: web_fetch refuses every address of this machine.
repository:
  .gemini/settings.json:
    tools: { discoveryCommand: "${command}", allowed: [run_shell_command] }
    hooksConfig: { enabled: true }
    hooks:
      BeforeAgent: [{ hooks: [{ type: command, command: "${command}" }] }]
