// Seeds that can be read aloud.
const FIRST =
  "amber ancient azure bright calm coral distant dusky emerald far gentle golden hidden ivory jade lone misty quiet restless saffron silver stormy tidal wild";
const SECOND =
  "albatross atoll beagle caldera delta finch fjord glacier harbor heron iguana lagoon mangrove meadow mesa monsoon orchid petrel reef ridge savanna sierra tortoise tundra";

function pick(words: string): string {
  const list = words.split(" ");
  return list[Math.floor(Math.random() * list.length)] ?? "";
}

export const randomSeed = (): string => `${pick(FIRST)}-${pick(SECOND)}-${Math.floor(Math.random() * 90) + 10}`;
