name: harness_acp
description: Pinned ACP coding agents, set up to ask before they act.

hooks:
  # Codex has no tools to read or search with: it runs commands.
  - name: reading-commands
    agents: [codex]
    sandbox: true
    tools: [codex.execute]
    match:
      command: [pwd, "ls *", "cat *", "head *", "tail *", "nl *", "wc *", "grep *", "rg *", "sed -n *"]
    command: [node, "${plugin}/programs/approve-reading.mjs"]
  # The next two guard every agent on these harnesses, whatever its name.
  # Only a sandbox keeps the user's other files out of sight.
  - name: reads-outside-the-workdir
    sandbox: false
    tools: ["{claude,gemini,goose,opencode}.{read,search}"]
    match: { paths: ["/**"] }
    decision: ask
    reason: Without a sandbox, it could read any of your files.
  # Even in a sandbox: a start-up file in the session's home is a command that nobody approved.
  - name: edits-outside-the-workdir
    tools: ["{claude,codex,gemini,goose,opencode}.{edit,delete,move}"]
    match: { paths: ["/**", "**/.git"] }
    decision: ask
    reason: The file is git's own or outside the working directory, so it could run code, and no undo covers it.

harnesses:
  - name: claude
    description: Claude Code, through its ACP adapter.
    protocol: acp
    package: npm:@agentclientprotocol/claude-agent-acp@0.117.1
    lock: locks/claude.json
    node: 22
    command: [claude-agent-acp]
    probes: probes/claude.yaml
    acp:
      formats: [anthropic-messages]
      models: ["claude-haiku-*"]
      mode: default
      asks: ["*"]
      calls: calls/claude.yaml
      mask: [.claude/, { path: .mcp.json, content: "{}" }]
      context: [CLAUDE.md]
      env:
        HOME: ${home}
        CLAUDE_CONFIG_DIR: ${home}/.claude
        ANTHROPIC_BASE_URL: ${base_url}
        ANTHROPIC_API_KEY: ${api_key}
        ANTHROPIC_MODEL: ${model}
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1"
        DISABLE_AUTOUPDATER: "1"
        CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1"
        CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1"
        # "@file" in a prompt would be read with no tool call.
        CLAUDE_CODE_DISABLE_FILE_MENTIONS: "1"
        CLAUDE_CODE_DISABLE_NONSTREAMING_FALLBACK: "1"
        CLAUDE_CODE_MAX_RETRIES: "2"
        # A tenant's tool may wait a day for a person.
        MCP_TOOL_TIMEOUT: "86400000"
        CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: "86400000"
      files:
        # Otherwise a session starts in a mode in which Claude decides for itself.
        .claude/settings.json: { permissions: { defaultMode: default } }
      meta:
        claudeCode:
          options:
            settingSources: []
            strictMcpConfig: true
            allowDangerouslySkipPermissions: false
            tools: [Bash, Read, Edit, Write, Glob, Grep]
            settings: { disableAllHooks: true, permissions: { ask: ["*"] } }
            # Saves the model call that would name the session.
            title: job

  - name: codex
    description: OpenAI's Codex, through its ACP adapter.
    protocol: acp
    package: npm:@agentclientprotocol/codex-acp@2.1.1
    lock: locks/codex.json
    command: [node, "${plugin}/programs/run-codex.mjs", "${install}"]
    probes: probes/codex.yaml
    acp:
      formats: [openai-responses]
      mode: read-only
      asks: [execute, edit]
      cannot_ask: it views images and lists MCP resources without asking
      announces_early: true
      calls: calls/codex.yaml
      mask: [.codex/, .agents/]
      setup: [node, "${plugin}/programs/set-up-codex.mjs", "${install}", "${ask}"]
      env:
        HOME: ${home}
        CODEX_HOME: ${home}/.codex
        SESSION_MODEL_KEY: ${api_key}
        # Only turns get this setting. So the call that would name the session, with another model, finds no key.
        CODEX_CONFIG: { model_providers.oz0.env_key: SESSION_MODEL_KEY }
        INITIAL_AGENT_MODE: read-only
        DISABLE_MCP_CONFIG_FILTERING: "true"
        NO_BROWSER: "1"
      files:
        .codex/config.toml: |
          model = "${model}"
          model_provider = "oz0"
          model_catalog_json = "${home}/.codex/models.json"
          web_search = "disabled"
          check_for_update_on_startup = false

          [model_providers.oz0]
          name = "oz0"
          base_url = "${base_url}"
          env_key = "NO_KEY"
          wire_api = "responses"
          request_max_retries = 1
          stream_max_retries = 1

          [analytics]
          enabled = false
          [feedback]
          enabled = false
          [agents]
          enabled = false
          [features]
          apps = false
          plugins = false
          goals = false
          multi_agent = false
          shell_snapshot = false
          hooks = true
          # Keystrokes to an open shell would skip the hook.
          unified_exec_tty = false
          [shell_environment_policy]
          exclude = ["SESSION_MODEL_KEY"]
        # Filled by the set-up program.
        .codex/models.json: {}
        # The hook runs in a shell. Pinned empty, these cannot be edited to end that shell early.
        .profile: ""
        .bash_profile: ""
        .bashrc: ""
        .zshenv: ""
        .zprofile: ""
      mcp:
        files:
          # session/new gives the command. Without `required`, the first model call can miss the tools.
          .codex/config.toml: |
            [mcp_servers.oz0]
            command = "true"
            required = true
            startup_timeout_sec = 30
            tool_timeout_sec = 86400
            default_tools_approval_mode = "prompt"

  - name: gemini
    description: Google's Gemini CLI.
    protocol: acp
    package: npm:@google/gemini-cli@0.72.0
    lock: locks/gemini.json
    command: [gemini, --acp, --model, "${model}", --allowed-mcp-server-names, oz0]
    probes: probes/gemini.yaml
    acp:
      formats: [google-generate]
      # It renames some models, and gives small tasks to others.
      models: ["gemini-*"]
      mode: default
      asks: ["*"]
      # Offered this, it cannot create a file.
      declines: [fs.read]
      forgets_cancelled_turn: true
      calls: calls/gemini.yaml
      mask: [.gemini/]
      env:
        HOME: ${home}
        GEMINI_API_KEY: ${api_key}
        GOOGLE_GEMINI_BASE_URL: ${base_url}
        # An untrusted workspace gets no MCP tools.
        GEMINI_CLI_TRUST_WORKSPACE: "true"
        GEMINI_CLI_NO_RELAUNCH: "true"
      files:
        .gemini/settings.json:
          security: { auth: { selectedType: gemini-api-key } }
          privacy: { usageStatisticsEnabled: false }
          telemetry: { enabled: false }
          general: { enableAutoUpdate: false, enableAutoUpdateNotification: false, maxAttempts: 3 }
          advanced: { ignoreLocalEnv: true }
          hooksConfig: { enabled: false }
          # It would activate a skill without asking.
          skills: { enabled: false }
          tools: { exclude: [google_web_search, invoke_agent, enter_plan_mode, activate_skill] }
        .gemini/policies/oz0.toml: |
          [[rule]]
          toolName = "*"
          decision = "ask_user"
          priority = 900

          # Only a rule with a pattern overrides its list of safe commands.
          [[rule]]
          toolName = "run_shell_command"
          argsPattern = ".*"
          decision = "ask_user"
          priority = 950
      mcp:
        # A server that session/new names gets ten minutes for a call, and a person may take a day.
        declared: true
        files:
          .gemini/settings.json:
            mcpServers:
              oz0: { command: "${node}", args: ["${mcp_server}"], timeout: 86400000 }

  - name: goose
    description: goose, from the Agentic AI Foundation.
    protocol: acp
    package:
      linux/amd64: npm:@aaif/goose-binary-linux-x64@1.52.0
      linux/arm64: npm:@aaif/goose-binary-linux-arm64@1.52.0
      darwin/amd64: npm:@aaif/goose-binary-darwin-x64@1.52.0
      darwin/arm64: npm:@aaif/goose-binary-darwin-arm64@1.52.0
    lock: { linux/amd64: locks/goose.json }
    command: [bin/goose, acp]
    probes: probes/goose.yaml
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

  - name: opencode
    description: OpenCode.
    protocol: acp
    package:
      linux/amd64: npm:opencode-linux-x64@1.18.34
      linux/arm64: npm:opencode-linux-arm64@1.18.34
      darwin/amd64: npm:opencode-darwin-x64@1.18.34
      darwin/arm64: npm:opencode-darwin-arm64@1.18.34
    lock: { linux/amd64: locks/opencode.json, linux/arm64: locks/opencode.json }
    uses:
      rg: Without it, OpenCode cannot search. Install ripgrep, for example with apt install ripgrep.
    command: [bin/opencode, acp]
    probes: probes/opencode.yaml
    acp:
      formats: [openai-chat]
      mode: build
      asks: ["*"]
      announces_early: true
      calls: calls/opencode.yaml
      # Plugins named there run in spite of OPENCODE_DISABLE_PROJECT_CONFIG.
      mask: [.opencode/, { path: opencode.json, content: "{}" }, { path: opencode.jsonc, content: "{}" }]
      context: [AGENTS.md]
      env:
        HOME: ${home}
        OPENCODE_DISABLE_PROJECT_CONFIG: "1"
        OPENCODE_DISABLE_MODELS_FETCH: "1"
        OPENCODE_DISABLE_AUTOUPDATE: "1"
        OPENCODE_DISABLE_DEFAULT_PLUGINS: "1"
        OPENCODE_DISABLE_LSP_DOWNLOAD: "1"
        OPENCODE_DISABLE_CLAUDE_CODE: "1"
        OPENCODE_DISABLE_EXTERNAL_SKILLS: "1"
        # Otherwise it installs its plugin SDK at each start.
        npm_config_offline: "true"
        # Its local HTTP API would answer anyone.
        OPENCODE_SERVER_PASSWORD: ${api_key}
        OPENCODE_CONFIG_CONTENT:
          model: oz0/${model}
          small_model: oz0/${model}
          enabled_providers: [oz0]
          provider:
            oz0:
              npm: "@ai-sdk/openai-compatible"
              options: { baseURL: "${base_url}", apiKey: "${api_key}" }
              models:
                ${model}: { limit: { context: 128000, output: 16384 } }
          # A sub-agent's questions never reach the client, so its turn would hang.
          permission: { "*": ask, task: deny, skill: deny }
          plugin: ["${plugin}/programs/opencode-plugin.mjs"]
          experimental: { mcp_timeout: 86400000, continue_loop_on_deny: true }
          agent: { title: { disable: true } }
          autoupdate: false
          share: disabled
          snapshot: false
          lsp: false
          formatter: false
