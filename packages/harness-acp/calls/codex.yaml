tools:
  # An ask holds what is left of `bash -lc '...'`, and a `cat` that was announced as a read.
  - when: { ask.toolCall.rawInput.command: .+ }
    kind: execute
    command: ask.toolCall.rawInput.command
    unwrap_shell: true
  # MCP calls come as kind `execute`, and their asks carry no input.
  - when: { _meta.is_mcp_tool_call: true, kind: execute, rawInput.server: oz0 }
    oz0: true
  # These never ask, and oz0 is the only server that they can list.
  - when:
      _meta.is_mcp_tool_call: true
      kind: execute
      rawInput.tool: list_mcp_resources|list_mcp_resource_templates
    oz0: true
  - when: { _meta.is_mcp_tool_call: true, kind: execute }
    kind: other
output: [_meta.terminal_output_delta.data]
rejected:
  # Shown as a call, but only shortens the conversation.
  - { status: completed, kind: think, title: Compact conversation }
pre_tool_hook:
  id: tool_use_id
  tools:
    - when: { tool_name: Bash }
      kind: execute
      command: tool_input.command
