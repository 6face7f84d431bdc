/** Writes src/protocol.gen.ts from the server's protocol module. With --check, only compares. */
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compile, type JSONSchema } from "json-schema-to-typescript";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const target = here("../src/protocol.gen.ts");
const python =
  process.env.PYTHON ??
  [here("../../.venv/bin/python"), here("../../.venv/Scripts/python.exe")].find(existsSync) ??
  "python3";

const schema = execFileSync(python, [here("protocol_schema.py")], { encoding: "utf8" });
const types = await compile(JSON.parse(schema) as JSONSchema, "Protocol", {
  additionalProperties: false,
  unreachableDefinitions: true,
  maxItems: -1,
  style: { printWidth: 110 },
  bannerComment: "/* Generated from server/llm_rpg_server/protocol.py by `npm run types`. Do not edit. */",
});

if (!process.argv.includes("--check")) {
  writeFileSync(target, types);
} else if (readFileSync(target, "utf8").replaceAll("\r\n", "\n") !== types) {
  console.error("src/protocol.gen.ts is behind protocol.py. Run `npm run types` in web/.");
  process.exitCode = 1;
}
