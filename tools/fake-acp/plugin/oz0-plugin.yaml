name: fake_acp
harnesses:
  - name: fake
    protocol: acp
    command: [node, "${plugin}/agent.mjs"]
    tools: [read, edit, execute]
    acp:
      formats: [openai-chat]
      mode: ask
      asks: ["*"]
      env:
        HOME: ${home}
        FAKE_BASE_URL: ${base_url}
        FAKE_API_KEY: ${api_key}
        FAKE_MODEL: ${model}
