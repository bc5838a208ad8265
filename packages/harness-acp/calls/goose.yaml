# goose asks about every call as kind `other`; the tool's name is on the announcement only.
tools:
  - when: { _meta.goose.toolCall.toolName: "oz0__.+", title: "oz0: .*" }
    oz0: true
  - when: { _meta.goose.toolCall.toolName: shell }
    kind: execute
    # The tool takes only a command: any other field is the model's invention.
    command: rawInput.command
    cwd: []
  - when: { _meta.goose.toolCall.toolName: write }
    kind: edit
    paths: rawInput.path
    diff: { path: rawInput.path, new: rawInput.content }
  - when: { _meta.goose.toolCall.toolName: edit }
    kind: edit
    paths: rawInput.path
    diff: { path: rawInput.path, old: rawInput.before, new: rawInput.after }
  - when: { _meta.goose.toolCall.toolName: read }
    kind: read
    paths: rawInput.path
  - when: { _meta.goose.toolCall.toolName: tree }
    kind: search
    paths: rawInput.path
  # It also takes a URL.
  - when: { _meta.goose.toolCall.toolName: read_image, rawInput.source: ".*:.*" }
    kind: fetch
  - when: { _meta.goose.toolCall.toolName: read_image }
    kind: read
    paths: rawInput.source
rejected:
  # A tool that it has not offered, or arguments that do not parse. Other titles start with the tool's name.
  - { first.title: error }
