const needed = /^(PATH|LANG|LANGUAGE|LC_[A-Z]+|TZ|USER|LOGNAME|SHELL|TMPDIR)$/;

/** The little of the user's environment that an unconfined program gets: no keys, tokens or sockets. */
export function hostEnv(): Record<string, string> {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => needed.test(name))) as Record<
    string,
    string
  >;
}

/** In a plugin's command, `node` is the Node that runs oz0. */
export function withOwnNode([program, ...args]: string[]): string[] {
  return [program === "node" ? process.execPath : program!, ...args];
}
