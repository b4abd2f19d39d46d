// What is drawn over the ground: the graticule, and marks on the hovered and selected tiles.
const vec3 SELECTED = vec3(1.0, 0.78, 0.3);

vec3 withGraticule(vec3 color, vec2 angles) {
  if (graticule == 0.0) return color;
  vec2 turns = (angles + vec2(map.x, 0.0)) / graticule;
  // Off the map the angles do not change from pixel to pixel.
  vec2 pixels = abs(fract(turns + 0.5) - 0.5) / clamp(fwidth(turns), 1e-6, 0.2);
  vec3 ink = dot(color, vec3(0.33)) > 0.6 ? vec3(0.1) : vec3(1.0);
  return mix(color, ink, 0.26 * ease(1.0, 0.1, min(pixels.x, pixels.y)));
}

// An outline inside the edge of a tile whose `mark` is 1 (hovered) or 2 (selected).
// `rim` is 1 at the edge, and `blur` is the width of a pixel in tiles.
vec3 withOutline(vec3 color, float mark, float rim, float blur) {
  if (mark < 0.5) return color;
  float inner = 1.0 - max(0.07, 3.6 * blur);
  // A dark line inside the bright one makes it show on sand and snow.
  color *= 1.0 - 0.55 * (mark - 1.0) * ease(2.0 * inner - 1.0 - blur, 2.0 * inner - 1.0 + blur, rim);
  return mix(color, mark > 1.5 ? SELECTED : vec3(1.0), 0.1 + 0.85 * ease(inner - blur, inner + blur, rim));
}

// A ring around a tile that is too small, or too smooth, to have an edge.
vec3 withRing(vec3 color, vec4 tile, vec3 ink, vec3 up, float blur) {
  if (tile.w < 0.0) return color;
  float off = abs(distance(up, tile.xyz) / spacing - max(0.5, 4.0 * blur));
  return mix(color, ink, ease(1.5 * blur, 0.6 * blur, off));
}

// A host's colour over a tile. It takes some of the light's shading, but stays readable at night.
vec3 withTint(vec3 light, vec4 tint, vec3 up, vec3 normal, float lit) {
  vec3 shading = lightOn(up, normal, lit, 1.0);
  return mix(light, tint.rgb * mix(vec3(0.7), vec3(shading.g), 0.5), tint.a);
}

// Data that runs on over the sea needs a coastline to be read by: dark on pale colours, and pale on dark ones.
vec3 withCoast(vec3 light, float share) {
  return mix(light, mix(light + 0.22, light * 0.25, ease(0.12, 0.2, light.r + light.g)), share * (1.0 - natural));
}
