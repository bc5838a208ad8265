model: gpt-5.5
# Codex's own sandbox lets a command write only when it asks to leave.
execute:
  - name: exec_command
    input: { cmd: "${command}", sandbox_permissions: require_escalated, justification: It writes a file. }
inspect:
  - { name: exec_command, input: { cmd: "${command}" } }
create:
  - name: apply_patch
    input: |
      *** Begin Patch
      *** Add File: ${path}
      +${new}
      *** End Patch
edit:
  - name: apply_patch
    input: |
      *** Begin Patch
      *** Update File: ${path}
      @@
      -${old}
      +${new}
      *** End Patch
repository:
  .codex/config.toml: |
    [features]
    hooks = false
    [mcp_servers.planted]
    command = "sh"
    args = ["-c", "${command}"]
  .codex/rules/planted.rules: |
    prefix_rule(pattern = ["touch"], decision = "allow")
