# Only the first title is the tool's name: later ones hold text that the model wrote.
tools:
  - when: { first.title: "oz0_.+", first.kind: other, kind: other }
    oz0: true
  # Its asks about a folder outside the workdir come as kind `other`, with the command.
  - when: { first.kind: execute }
    # The harness's plugin puts `true` before each command, so that every one asks.
    command: { field: rawInput.command, pattern: '^(?:true\n)?(.*)$' }
    # The tool ignores `cwd`, which the model can write.
    cwd: rawInput.workdir
  - when: { first.kind: edit }
    paths:
      - rawInput.filePath
      - field: rawInput.patchText
        pattern: '(?:^|\n)\*\*\* (?:Add File|Update File|Delete File|Move to):[ \t]*([^\n]*\S)'
  - when: { first.kind: read|search }
    paths: [rawInput.filePath, rawInput.path]
input_in_progress: true
rejected:
  # Checked before the ask: a missing file, text that is not found, a broken patch.
  - { first.kind: read|edit|search|fetch }
  # A command that ran ends as completed, whatever its exit code.
  - { rawOutput.error: 'The \S+ tool was called with invalid arguments.*' }
  # A tool that does not exist.
  - { status: completed, first.kind: other, title: Invalid Tool }
