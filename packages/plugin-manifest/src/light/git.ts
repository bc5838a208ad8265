export function parseGitUrl(text: string): { url: string; ref?: string } | undefined {
  const [, url, ref] =
    /^((?:(?:https?|ssh|git):\/\/(?![/-])|file:\/\/)[^#]+|\w[\w.-]*@\w[\w.-]*:[^#]+)(?:#(.+))?$/.exec(text) ??
    [];
  return url === undefined ? undefined : { url, ref };
}

/** Why a job cannot clone `GIT-URL[#REF]`. The answer never repeats the text, which may hold a password. */
export function whyNotRepo(text: string, withSecret: boolean): string | undefined {
  const { url, ref } = parseGitUrl(text) ?? {};
  if (url === undefined || url.length > 2000 || /[\p{Cc}\\]/u.test(url))
    return "This is not a git URL. Write it like https://host/team/app.git#main, git@host:team/app.git or file:///srv/app.git.";
  if (/^https?:\/\/([^/]*@|.*\?)|^\w+:\/\/[^/:]*:[^/]*@/.test(url))
    return "The URL would be stored, so it may hold no login or query. Store user:token with oz0 secret set NAME, and name that secret.";
  if (ref !== undefined && !isRefName(ref))
    return "What follows # must be a branch, a tag or a whole commit id.";
  if (withSecret && !/^(https:\/\/|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?\/)/.test(url))
    return "A secret is sent only to an https:// URL, or over http:// to this machine.";
  return undefined;
}

/** Why a job cannot deliver to a branch, whose name may hold `${job}`. */
export function whyNotBranch(branch: string): string | undefined {
  if (isRefName(expandBranch(branch, "job")) && !/^(HEAD$|refs\/)|\$/.test(expandBranch(branch, "job")))
    return undefined;
  return "This is not a branch's name. Write it like oz0/fix-${job}, in which ${job} is the only placeholder.";
}

export function expandBranch(branch: string, job: string): string {
  return branch.replaceAll("${job}", job);
}

// The rules of git check-ref-format.
function isRefName(name: string): boolean {
  const forbidden = /[\p{Cc} ~^:?*[\\]|\.\.|@\{|^[-+]|^@$|\.$|(^|\/)(\.|\/|$)|\.lock(\/|$)/u;
  return name.length <= 200 && !forbidden.test(name);
}
