import { devNull } from "node:os";
import { WorkdirError } from "../errors.ts";
import { exchange, spawnGit } from "../spawn-git.ts";

export interface Remote {
  url: string;
  /** `user:password` for HTTP, in place of this user's own credentials. */
  login?: string;
  /**
   * For a URL from someone who is not trusted with this machine: git reaches the host at these addresses only, and
   * has none of this user's settings, credentials or variables. It needs git 2.37.
   */
  onlyAt?: string[];
  signal?: AbortSignal;
}

type Env = Record<string, string | undefined>;

// HOME keeps curl from ~/.netrc.
const isolated: Env = { HOME: devNull, GIT_CONFIG_NOSYSTEM: "1" };
/** Git's other variables would lead it to another repository, or have it trace a request's headers. */
const grantsAccess = /^(?!GIT_)|^GIT_(SSH|SSL|PROXY|ASKPASS|CONFIG_(?!PARAMETERS)|EXEC_PATH|ALLOW_PROTOCOL)/;

/** Runs git in a repository of our own, with nobody's settings, so that no filter or hook can run. */
export function gitAlone(
  remote: Remote,
  cwd: string,
  args: string[],
  input?: Buffer,
  env?: Env,
): Promise<string> {
  return run(remote, cwd, args, { ...isolated, ...env }, input);
}

/** Runs git with what it needs to reach the remote. No credential is in an argument, a file or an error. */
export async function gitWithAccess(remote: Remote, cwd: string, args: string[]): Promise<string> {
  const { url, login, onlyAt } = remote;
  await checkVersion(remote, cwd);
  const settings = [
    ["core.hooksPath", devNull],
    ["gc.auto", "0"],
    ["maintenance.auto", "false"],
  ];
  if (login !== undefined) {
    // An empty value forgets the user's own.
    settings.push(["credential.helper", ""], [`http.${url}.extraHeader`, ""]);
    settings.push([`http.${url}.extraHeader`, `Authorization: Basic ${toBase64(login)}`]);
  }
  // A redirect would take the header along, or lead to another address.
  if (login !== undefined || onlyAt) settings.push([`http.${url}.followRedirects`, "false"]);
  if (onlyAt) settings.push(["http.curloptResolve", pinAddresses(url, onlyAt)]);

  const env: Env = onlyAt
    ? { ...isolated, GIT_ALLOW_PROTOCOL: "https:http" }
    : Object.fromEntries(Object.entries(process.env).filter(([name]) => grantsAccess.test(name)));
  let count = Number(env.GIT_CONFIG_COUNT ?? 0);
  for (const [key, value] of settings) {
    env[`GIT_CONFIG_KEY_${count}`] = key;
    env[`GIT_CONFIG_VALUE_${count++}`] = value;
  }
  return run(remote, cwd, args, { ...env, GIT_CONFIG_COUNT: String(count), GIT_TERMINAL_PROMPT: "0" });
}

/** An older git would pass over our settings in silence, and use this user's own credentials or any address. */
async function checkVersion(remote: Remote, cwd: string): Promise<void> {
  const [purpose, needed] = remote.onlyAt
    ? ["Keeping git to one address", "2.37"]
    : ["Reaching a remote", "2.31"];
  const version = await gitAlone(remote, cwd, ["version"]);
  if (version.localeCompare(`git version ${needed}`, "en", { numeric: true }) < 0)
    throw new WorkdirError(
      "GitFailed",
      `${purpose} takes git ${needed}, and this is ${version}. Upgrade it.`,
    );
}

function pinAddresses(url: string, addresses: string[]): string {
  const { hostname, port, protocol } = new URL(url);
  const listed = addresses.map((address) => (address.includes(":") ? `[${address}]` : address));
  return `${hostname}:${port || (protocol === "https:" ? 443 : 80)}:${listed.join(",")}`;
}

async function run({ url, login, signal }: Remote, cwd: string, args: string[], env: Env, input?: Buffer) {
  try {
    const git = spawnGit(args, { cwd, env, root: cwd, subject: url, signal });
    return (await exchange(git, input)).toString().trim();
  } catch (error) {
    throw error instanceof WorkdirError ? new WorkdirError(error.code, hide(error.message, login)) : error;
  }
}

// Git repeats what a server answers, and the URL that the user's settings made of ours.
function hide(message: string, login: string | undefined): string {
  const secrets = login === undefined ? [] : [toBase64(login), login.slice(login.indexOf(":") + 1)];
  return secrets
    .filter(Boolean)
    .reduce((text, secret) => text.replaceAll(secret, "***"), message)
    .replace(/(https?:\/\/)[^/\s]*@/g, "$1");
}

function toBase64(text: string): string {
  return Buffer.from(text).toString("base64");
}
