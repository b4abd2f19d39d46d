// A page of globes at 48 pixels, on dark and on white: the named themes, and those that 24 seeds draw.
import type { ThemeName } from "../../www/core/index.js";
import { THEMES } from "../../www/studio/presets.js";
import { importCore } from "../built.js";

async function avatar(seed: string, theme: ThemeName): Promise<string> {
  const planet = await (await importCore()).generate({ v: 1, seed, detail: 16 });
  const png = await planet.export("globe", { width: 48, theme });
  planet.free();
  return `<img src="data:image/png;base64,${Buffer.from(png).toString("base64")}" style="margin:2px">`;
}

export async function avatarSheet(): Promise<string> {
  const [named, seeded] = [[] as string[], [] as string[]];
  for (const theme of THEMES) named.push(await avatar("wallace", theme));
  for (let user = 1; user <= 24; user++) seeded.push(await avatar(`user${user}`, "seed"));
  const on = (color: string): string =>
    `<div style="background:${color};padding:4px 8px;line-height:0">${named.join("")}<br>${seeded.join("")}</div>`;
  return `<body style="margin:0">${on("#10141f")}${on("#fff")}`;
}
