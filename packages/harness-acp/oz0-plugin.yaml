name: harness_acp
description: Pinned ACP coding agents, set up to ask before they act.

harnesses:
  - name: goose
    protocol: acp
    package:
      linux/amd64: npm:@aaif/goose-binary-linux-x64@1.52.0
      linux/arm64: npm:@aaif/goose-binary-linux-arm64@1.52.0
      darwin/amd64: npm:@aaif/goose-binary-darwin-x64@1.52.0
      darwin/arm64: npm:@aaif/goose-binary-darwin-arm64@1.52.0
    command: [bin/goose, acp]
    acp:
      formats: [openai-chat]
      mode: approve
      asks: ["*"]
      calls: calls/goose.yaml
      # A plugin in there starts its hooks and servers unasked.
      mask: [.agents/]
      env:
        HOME: ${home}
        GOOSE_PROVIDER: openai
        GOOSE_MODEL: ${model}
        # OPENAI_BASE_URL would send some models to the Responses API.
        OPENAI_HOST: ${base_url}
        OPENAI_BASE_PATH: chat/completions
        OPENAI_API_KEY: ${api_key}
        GOOSE_MODE: approve
        GOOSE_DISABLE_KEYRING: "1"
        GOOSE_TELEMETRY_OFF: "1"
        GOOSE_DISABLE_SESSION_NAMING: "true"
        # A tenant's tool may wait a day for a person.
        GOOSE_DEFAULT_EXTENSION_TIMEOUT: "86400"
        # These hold sub-agents, which act unasked, and tools that would turn them on again.
        EXTENSIONS:
          analyze: { enabled: false, type: platform, name: analyze }
          apps: { enabled: false, type: platform, name: apps }
          summon: { enabled: false, type: platform, name: summon }
          extensionmanager: { enabled: false, type: platform, name: extensionmanager }
          skills: { enabled: false, type: platform, name: skills }
