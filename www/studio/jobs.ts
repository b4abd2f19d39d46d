// What can be done with a planet, in the order that a worldbuilder meets it. A link's `panel` names one.

/** An `outline` is its icon's path, in a square of 24. */
export const JOBS = [
  {
    name: "world",
    purpose: "Choose its land and climate, or bring your own map",
    outline: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  },
  {
    name: "history",
    purpose: "Watch its continents drift",
    outline: "M3.5 12a8.5 8.5 0 1 0 2.8-6.3L3.5 8.5M3.5 4v4.5H8M12 7.5V12l3 2",
  },
  {
    name: "edit",
    purpose: "Draw land, mountains and rivers",
    outline: "m4 20 1-4.5L16 4.5a2.5 2.5 0 0 1 3.5 3.5L8.5 19zM14 6.5l3.5 3.5",
  },
  {
    name: "places",
    purpose: "Name its towns and realms, and print an atlas",
    outline: "M12 21c-4-4-7-7.3-7-11a7 7 0 0 1 14 0c0 3.7-3 7-7 11zM9.5 10a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  },
  {
    name: "explore",
    purpose: "Dive into a valley, or cut a hex map",
    outline: "m12 2.5 8.2 4.75v9.5L12 21.5l-8.2-4.75v-9.5zM15.5 8.5l-2 5-5 2 2-5z",
  },
  {
    name: "life",
    purpose: "Watch cacti evolve under grazing tortoises",
    outline:
      "M9.5 21V5.5a2.5 2.5 0 0 1 5 0V21M9.5 15H8a3.5 3.5 0 0 1-3.5-3.5V9M14.5 13H16a3.5 3.5 0 0 0 3.5-3.5V7M6 21h12",
  },
  {
    name: "view",
    purpose: "Choose its colours, light and projection",
    outline: "M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  },
] as const;

export type JobName = (typeof JOBS)[number]["name"];
