// Timing, and tables in Markdown.

export const SEEDS = ["darwin", "beagle", "finch", "iguana", "wolf"];

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

export async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export type Row = (string | number)[];

export function table(head: string[], rows: Row[]): void {
  const text = (cell: string | number): string => cell.toLocaleString("en", { maximumSignificantDigits: 3 });
  const lines = [head, head.map((_, column) => (column === 0 ? "---" : "---:")), ...rows.map((row) => row.map(text))];
  console.log(`\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}
