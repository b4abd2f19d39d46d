/** What the current layer's colours mean. */
export interface Legend {
  title: string;
  unit: string;
  /** In a ramp the entries are the evenly spaced stops of a gradient. */
  kind: "ramp" | "classes";
  entries: { color: string; label: string }[];
}
