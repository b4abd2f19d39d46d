// Running other programs from the project's root.
import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Runs a program in view, and ends this one if it fails. */
export function run(program: string, ...args: string[]): void {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit" });
  if (status !== 0) fail(`${program} ${args.join(" ")} failed${error ? `: ${error.message}` : ""}`);
}

/** As `run`, but other work can go on meanwhile. */
export function runBeside(program: string, ...args: string[]): Promise<void> {
  const failed = (why: unknown): never => fail(`${program} ${args.join(" ")} failed: ${why}`);
  return new Promise((done) => {
    spawn(program, args, { cwd: root, stdio: "inherit" })
      .on("error", failed)
      .on("exit", (status) => (status === 0 ? done() : failed(`status ${status}`)));
  });
}

/** What a program prints, or null if it is missing or fails. */
export function output(program: string, ...args: string[]): string | null {
  const { status, stdout } = spawnSync(program, args, {
    cwd: root,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  return status === 0 ? stdout.trim() : null;
}

export function onPath(program: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => [join(folder, program), join(folder, `${program}.exe`)])
    .find((file) => existsSync(file));
}

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}
