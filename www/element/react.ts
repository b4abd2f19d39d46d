// hexplanet/react: the same as hexplanet, with the tag's types for React's JSX.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { Attributes, HexPlanet, HexPlanetEvents, Planet } from "./index.js";

export * from "./index.js";

type Dashed<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Dashed<Rest>}`
  : Name;

/** React 19 listens for an event that is named exactly, as in `ontile-select`. */
type Handlers = {
  [Name in keyof HexPlanetEvents as `on${Name}`]?: (event: CustomEvent<HexPlanetEvents[Name]>) => void;
};

export type HexPlanetProps = DetailedHTMLProps<HTMLAttributes<HexPlanet>, HexPlanet> & {
  [Name in keyof Attributes as Dashed<Name>]?:
    | Attributes[Name]
    | (Attributes[Name] extends number ? `${number}` : never);
} & Handlers & { planet?: Planet | null };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "hex-planet": HexPlanetProps;
    }
  }
}
