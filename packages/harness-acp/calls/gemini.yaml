# Gemini CLI sends no rawInput. A call's id starts with its tool's name.
tools:
  - when: { toolCallId: "mcp_oz0_.+", kind: other }
    oz0: true
  - when: { toolCallId: "run_shell_command__.*" }
    kind: execute
    command: title
    # The model's description follows the directory, and the output later replaces both.
    cwd:
      field: first.content.content.text
      pattern: '^\[(?:in|current working directory) (.*?)\](?: \(| \[background\]|$)'
rejected:
  # An edit that cannot apply goes in_progress, then failed, and never asks.
  - { kind: edit }
  # Invalid arguments give a lone failed update.
  - { first.status: failed }
mode_text: '\[MODE_UPDATE\] (\w+)'
