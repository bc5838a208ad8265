import { expect, test } from "vitest";
import { currentPlatform, findInstallation, listInstallations, type Source } from "../src/index.ts";
import { scratch } from "./support/scratch.ts";

const binary = (url: string, sha256: string) => ({ binaries: { [currentPlatform]: { url, sha256 } } });

test.each([
  "npm:a",
  "npm:a@latest",
  "npm:a@^1.2.3",
  "npm:a@1.2",
  "npm:../a@1.2.3",
  "npm:-g@1.2.3",
  "a@1.2.3",
  "pypi:a>=1",
  "pypi:a==1.*",
  "pypi:-e==1",
])("%s is not an exact pin", (pin) =>
  expect(() => findInstallation({ package: pin }, scratch())).toThrow("not an exact pin"),
);

test.each(["npm:@a/b.c@1.2.3-rc.1", "pypi:A_b[acp]==1.2.post1"])("%s is an exact pin", (pin) => {
  expect(findInstallation({ package: pin }, scratch())).toBeUndefined();
});

test.each<[Source, string]>([
  [{}, "either package or binaries"],
  [{ package: "npm:a@1.2.3", binaries: {} }, "either package or binaries"],
  [
    { package: { "aix/ppc64": "npm:a@1.2.3" } },
    `Nothing is pinned for ${currentPlatform}, only for: aix/ppc64`,
  ],
  [{ package: "pypi:a==1", lockfile: "{}" }, "npm packages only"],
  [binary("agent.zip", "0".repeat(64)), "not an http or https URL"],
  [binary("http://127.0.0.1/a.zip?token=x", "abc"), "of http://127.0.0.1/a.zip must be 64"],
])("refuses %j", (source, message) => {
  expect(() => findInstallation(source, scratch())).toThrow(message);
});

test("a root that does not exist holds nothing", () => {
  expect(listInstallations(`${scratch()}/none`)).toEqual([]);
});
