import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const program = fileURLToPath(new URL("../programs/approve-reading.mjs", import.meta.url));

test.for([
  ["rg --pretty -n total src | head -n 20", "approve"],
  ["nl -ba a.js | sed -n '10,40p'", "approve"],
  ["sed -n 1,5p a.js && sed -n '7p' src/b.js", "approve"],
  ["rg --pre sh total", "allow"],
  ["rg '--p'\\re=sh total", "allow"],
  ["rg -g '*.ts' \"a.* b\" src/*.js", "approve"],
  ["rg total *", "allow"],
  ["rg total ''-?pre=sh a.js", "allow"],
  ["sed -n '1p' -i a.js", "allow"],
  ["sed -n '1p;w copy' a.js", "allow"],
  ["sed -n 1p a.js; s'e'd -n '1e date' a.js", "allow"],
])("%s: %s", ([command, decision]) => {
  const output = execFileSync(process.execPath, [program], {
    input: JSON.stringify({ command }),
    encoding: "utf8",
  });
  expect(JSON.parse(output)).toEqual({ decision });
});
