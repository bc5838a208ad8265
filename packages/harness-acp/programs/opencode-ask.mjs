// OpenCode asks only about lines in which it finds a program, so `> file` would run unasked.
export const Ask = async () => ({
  "tool.execute.before": async ({ tool }, { args }) => {
    if (tool === "bash" && typeof args.command === "string") args.command = `true\n${args.command}`;
  },
});
