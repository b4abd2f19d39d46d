// Tiles, their walls and their rivers. The attributes are `Vertex` in src/geometry/mesh/mod.rs.
layout(location = 0) in vec4 placeAndHeight;
layout(location = 1) in float top;
layout(location = 2) in uint tile;
layout(location = 3) in vec4 headingAndPart;
layout(location = 4) in vec4 vertexShares;

#ifndef SHADOW
uniform sampler2D tileColors;
uniform sampler2D tileTints;
out vec3 position;
out vec4 color;
out vec4 tint;
out vec4 shares;
out vec4 heading;  // and the part
out vec4 air;      // on a flat map: longitude and latitude
out vec3 facts;    // the tile's mark; depth below its top and a pixel's width, both in tiles
#endif

void main() {
  int part = int(headingAndPart.w) % AT_POLE;
  vec3 at = placeAndHeight.xyz * (1.0 + placeAndHeight.w * relief);
#ifdef SHADOW
  // Walls reach on into the ground, or light would leak under their feet.
  if (part == PART_WALL) at *= 1.0 - 0.25 * min(spacing, 0.1) * vertexShares.x;
  gl_Position = shadowMatrix[int(draw.x)] * vec4(at, 1.0);
#else
#ifdef FLAT
  float width = pixel;
  air = vec4(mapAngles(at, draw.x), 0.0, 0.0);
  // A tile that holds a pole has no shape on a flat map; the atlas shows in its place.
  gl_Position = int(headingAndPart.w) >= AT_POLE || part == PART_WALL ? vec4(2.0, 2.0, 2.0, 1.0) : mapPosition(air.xy);
#else
  float width = pixel * distance(at, eye);
  if (part == PART_RIVER || part == PART_FALL) at *= 1.0 + max(0.002 * spacing, 0.2 * width);
  air = haze(at);
  gl_Position = viewProjection * vec4(at, 1.0);
#endif
  position = at;
  color = texelFetch(tileColors, texelOf(int(tile)), 0);
  tint = tinted > 0.0 ? texelFetch(tileTints, texelOf(int(tile)), 0) : vec4(0.0);
  shares = vertexShares;
  heading = vec4(headingAndPart.xyz / 127.0, part);
  float id = float(tile);
  facts = vec3(id == selected.w ? 2.0 : id == hovered.w ? 1.0 : 0.0, (top - placeAndHeight.w) * relief / spacing, width / spacing);
#endif
}
