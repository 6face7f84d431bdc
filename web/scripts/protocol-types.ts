/** Writes src/*.gen.ts from the server's protocol and the engine's verbs. With --check, only compares. */
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compile, type JSONSchema } from "json-schema-to-typescript";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const python =
  process.env.PYTHON ??
  [here("../../.venv/bin/python"), here("../../.venv/Scripts/python.exe")].find(existsSync) ??
  "python3";

const printed = (script: string) =>
  execFileSync(python, [here(script)], { encoding: "utf8" }).replaceAll("\r\n", "\n");

const schema = printed("protocol_schema.py");
const types = await compile(JSON.parse(schema) as JSONSchema, "Protocol", {
  additionalProperties: false,
  unreachableDefinitions: true,
  maxItems: -1,
  style: { printWidth: 110 },
  bannerComment: "/* Generated from server/llm_rpg_server/protocol.py by `npm run types`. Do not edit. */",
});

const verbs = `/* Generated from engine/llm_rpg_engine/content/verbs.toml by \`npm run types\`. Do not edit. */

export const VERBS = ${printed("verb_table.py").trim()};
`;

for (const [file, text] of Object.entries({ "protocol.gen.ts": types, "verbs.gen.ts": verbs })) {
  const target = here(`../src/${file}`);
  if (!process.argv.includes("--check")) {
    writeFileSync(target, text);
  } else if (readFileSync(target, "utf8").replaceAll("\r\n", "\n") !== text) {
    console.error(`src/${file} is behind its source. Run \`npm run types\` in web/.`);
    process.exitCode = 1;
  }
}
