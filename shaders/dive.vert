/*part dive*/
// A square of a cube face, raised to the heights of its page: src/scene/dive.
layout(location = 0) in vec2 node;    // from 0 to 1; beyond that, the skirt
layout(location = 1) in vec4 square;  // corner, width and face
layout(location = 2) in vec4 pages;   // its own layer and its parent's, how far it has faded in, and its longitude

uniform sampler2DArray pageRelief;

#ifndef SHADOW
// A skirt seen edge-on is thinner than a pixel, and values taken beside it would be far out.
centroid out vec3 position;
centroid out vec4 air;     // on a flat map: longitude and latitude
centroid out vec4 places;  // texels across its own page, and across its parent's
centroid out vec4 facts;   // the two layers, its own page's share, and the width of its texels
out vec3 axis;    // the way that its rows run
#endif

const float PAGE_CELLS = 24.0, CELLS = 128.0, FIRST_PIXELS = 0.85;

float heightOn(float layer, vec2 share) {
  return textureLod(pageRelief, vec3((share * CELLS + 0.5) / (CELLS + 1.0), layer), 0.0).x * metre;
}

vec3 placeOf(vec2 share) {
  return cubePoint(int(square.w), square.xy + share * square.z);
}

float parentHeight(vec2 shareOfParent, vec3 up) {
  return pages.y < 0.0 ? textureLod(atlasRelief, up, 0.0).r * relief : heightOn(pages.y, shareOfParent);
}

void main() {
  vec2 inside = clamp(node, 0.0, 1.0), corner = fract(square.xy / square.z * 0.5 + 0.01) - 0.01;
  float skirt = float(inside != node);
  vec3 up = placeOf(inside), size = abs(up);
  float depth = max(size.x, max(size.y, size.z)), texel = 2.0 * square.z / CELLS * depth * sqrt(depth);
#ifdef FLAT
  float near = ease(FIRST_PIXELS, 1.4 * FIRST_PIXELS, texel / pagePixel);
  // A pole has no longitude.
  if (size.y == 1.0 || length(up.xz) < 1e-7) inside = mix(inside, vec2(0.5), 2e-3);
#else
  vec3 toEye = eye - up * (1.0 + parentHeight(corner + 0.5 * inside, up));
  float slant = sqrt(clamp(dot(normalize(toEye), up), 0.12, 1.0));
  float near = ease(FIRST_PIXELS, 1.4 * FIRST_PIXELS, texel * slant / (pagePixel * length(toEye)));
  // From afar every second vertex lies on the one before it, and the grid is its parent's.
  if (square.z < 0.5) inside -= mod(round(inside * PAGE_CELLS), 2.0) / PAGE_CELLS * (1.0 - near);
#endif
  up = placeOf(inside);
  float share = near * pages.z, height = parentHeight(corner + 0.5 * inside, up);
  if (share > 0.0) height = mix(height, heightOn(pages.x, inside), share);
  // The skirt hangs down, to close the gap to a page that has not faded in as far.
  vec3 at = up * (1.0 + height - skirt * 14.0 * texel);
#ifdef SHADOW
  gl_Position = shadowMatrix[0] * vec4(at, 1.0);
#else
  places = vec4(inside, corner + 0.5 * inside) * CELLS + 0.5;
  facts = vec4(pages.xy, share, texel);
  axis = cubePoint(int(square.w), vec2(1.0, 0.5)) - cubePoint(int(square.w), vec2(0.0, 0.5));
#ifdef FLAT
  position = up;
  air = vec4(mapAngles(up, pages.w), 0.0, 0.0);
  gl_Position = mapPosition(air.xy);
#else
  position = up * (1.0 + height);
  air = haze(position);
  gl_Position = viewProjection * vec4(at, 1.0);
#endif
#endif
}
/*end*/
