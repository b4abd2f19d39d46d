// Writes docs/settings.md from the tables in Rust. With --check it only compares.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { SettingInfo } from "../www/core/index.js";
import { importCore } from "./built.js";
import { fail, root } from "./shell.js";

function values({ accepts, unit }: SettingInfo): string {
  if ("min" in accepts)
    return `${accepts.type === "whole" ? "whole, " : ""}${accepts.min} to ${accepts.max} ${unit}`.trim();
  if ("choices" in accepts) return accepts.choices.map((choice) => `\`${choice}\``).join(", ");
  if ("longest" in accepts) return `up to ${accepts.longest} characters`;
  if ("most" in accepts) return `up to ${accepts.most} numbers from 0 to 1`;
  return { version: "1 or 2", color: "`#rrggbb`", tile: "a tile's id" }[accepts.type];
}

function table(rows: SettingInfo[]): string {
  const usual = (text: string): string =>
    text.includes("\n") ? "[a prickly pear](evolution.md#the-shape-of-a-cactus)" : text && `\`${text}\``;
  const line = (row: SettingInfo): string =>
    `| \`${row.name}\` | ${values(row)} | ${usual(String(row.default))} | ${row.help} |`;
  return ["| Name | Values | Default | Meaning |", "|---|---|---|---|", ...rows.map(line)].join("\n");
}

const { settings, view, life } = await (await importCore()).describe();
const page = `<!-- \`npm run format\` writes this page from the tables in Rust, through tools/reference.ts. -->

# Settings

One name serves in a link (\`#patch-size=9000\`), as an attribute, as a flag (\`--patch-size\`) and, in camel case, in
JavaScript and JSON (\`patchSize\`). Names and choices are read without regard to letter case or surrounding spaces.
Seeds keep their case; they are trimmed and composed (NFC), and the number 42 is the text "42".

A link holds its keys in the fragment, as in \`#v=2&seed=darwin&detail=48\`, or in the query. Unknown keys in a link are
ignored, and so is punctuation after any value but a seed. Anywhere else an unknown key is an error that suggests the
nearest name. Beside the keys below, the demo's links hold
\`camera\`, the selected \`tile\` or \`place\`, and the open \`panel\`, and with an imported map its key, \`map\`, and
how its [heights](formats.md#pictures-of-maps) or [coasts](editing.md#drawn-maps) are read. The demo opens what is good of a link, and names each bad value.
An address that names no planet opens its first preset.

## The planet

These decide every tile. [The same values give the same planet in every release](versions.md).

${table(settings)}

## The view

Attributes of the element and keys of a link. They change no tile.

${table(view)}

## Life

Options of \`planet.ecosystem\`, attributes of the element and keys of a link.

${table(life)}
`;

const path = join(root, "docs", "settings.md");
if (!process.argv.includes("--check")) writeFileSync(path, page);
else if (readFileSync(path, "utf8") !== page)
  fail("docs/settings.md does not match the tables in Rust: run npm run format");
