export const Oz0 = async () => ({
  // OpenCode asks only about lines in which it finds a program, so `> file` would run unasked.
  "tool.execute.before": async ({ tool }, { args }) => {
    if (tool === "bash" && typeof args.command === "string") args.command = `true\n${args.command}`;
  },

  // OpenAI's reasoning models reject max_tokens, which is all that some other servers know.
  "chat.params": async ({ model }, params) => {
    if (!/^(gpt-[5-9]|o\d)/.test(model.id)) return;
    params.options.max_completion_tokens = params.maxOutputTokens;
    params.maxOutputTokens = undefined;
  },
});
