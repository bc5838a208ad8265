tools:
  - when: { name: "mcp__oz0__.+", kind: other }
    oz0: true
  - when: { name: Bash }
    kind: execute
    command: rawInput.command
    cwd: []
  - when: { name: Write }
    paths: rawInput.file_path
    diff: { path: rawInput.file_path, new: rawInput.content }
  - when: { name: Read|Edit }
    paths: rawInput.file_path
  - when: { name: Glob|Grep }
    paths: rawInput.path
# Short calls never report in_progress: this is the first sign that one ran.
output: [_meta.claudeCode.toolResponse]
rejected:
  - { _meta.claudeCode.nonExecutionKind: .+ }
  # Checked before the ask: an Edit before its Read, a missing file.
  - { name: Read|Edit|Write|Glob|Grep }
  # A command that ran cannot forge this, because its output follows "Exit code N".
  - { rawOutput: "<tool_use_error>.*" }
