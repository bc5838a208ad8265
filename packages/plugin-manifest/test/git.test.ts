import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseGitUrl, whyNotBranch, whyNotRepo } from "../src/light/index.ts";

test("a name passes as a branch only if git takes it, and reads it as no option or refspec", () => {
  const part = fc.constantFrom(
    "a",
    "b",
    "é",
    "x1",
    "/",
    ".",
    "-",
    "+",
    ":",
    "@",
    "{",
    "*",
    " ",
    ".lock",
    "\n",
  );
  const names = fc.sample(fc.string({ unit: part, maxLength: 4 }), { numRuns: 300 });
  const accepted = [...new Set(names)].filter((name) => whyNotBranch(name) === undefined);
  expect(accepted.length).toBeGreaterThan(20);
  const isValid = (name: string) => spawnSync("git", ["check-ref-format", `refs/heads/${name}`]).status === 0;
  expect(accepted.filter((name) => /^[-+]/.test(name) || !isValid(name))).toEqual([]);
});

test("an accepted URL is no option and holds no login, and a secret goes only over TLS or to this machine", () => {
  const scheme = fc.constantFrom("https://", "http://", "ssh://", "git@", "");
  const part = fc.constantFrom(..."a localhost 127.0.0.1 u:p@ @ : :80 / / ? # - . %40 \\".split(" "));
  const texts = fc.tuple(scheme, fc.string({ unit: part, maxLength: 5 })).map((parts) => parts.join(""));
  const property = fc.property(texts, fc.boolean(), (text, withSecret) => {
    fc.pre(whyNotRepo(text, withSecret) === undefined);
    const { url } = parseGitUrl(text)!;
    expect(url).not.toMatch(/^(\w+:\/\/)?-/);
    const { protocol, password, username, hostname } = URL.parse(url) ?? {};
    expect(password || (protocol?.startsWith("http") && username)).toBeFalsy();
    if (withSecret && !url.startsWith("https://")) expect(["localhost", "127.0.0.1"]).toContain(hostname);
  });
  fc.assert(property, {
    numRuns: 2000,
    examples: [
      ["https:///u:p@a", false],
      ["-a@a:a", false],
    ],
  });
});
