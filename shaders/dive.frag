/*part dive*/
// Close ground, from a page and its parent. src/dive/page.rs says what their texels hold.
centroid in vec3 position;
centroid in vec4 air;
centroid in vec4 places;
centroid in vec4 facts;
in vec3 axis;
out vec4 screen;

uniform sampler2DArray pageRelief;
uniform sampler2DArray pagePaint;

const float NODES = 129.0, RANGE = 4.0;
// In radians: about 2 km. Waves and the grain of the ground are measured by it.
const float LEAGUE = 3e-4;

struct Ground {
  vec4 color;   // and snow or ice
  vec4 slope;   // and the radians to the shore, which are negative on water
  vec4 cover;   // river, woods, depth, and the radians to the river's bank
};

Ground onPage(float layer, vec2 place, float texel, vec3 up, float width) {
  layer = round(layer);
  vec4 shape = textureLod(pageRelief, vec3(place / NODES, layer), 0.0);
  vec3 at = vec3(place / vec2(2.0 * NODES, NODES), layer);
  vec4 color = textureLod(pagePaint, at, 0.0), cover = textureLod(pagePaint, at + vec3(0.5, 0.0, 0.0), 0.0);
  vec3 first = normalize(axis - up * dot(axis, up));
  float bank = (2.0 * cover.r - 1.0) * RANGE * texel, river = cover.g * ease(0.6 * width, -0.6 * width, bank);
  return Ground(vec4(toLinear(color.rgb), color.a), vec4(first * shape.y + cross(up, first) * shape.z, shape.w * texel), vec4(river, 2.0 * cover.b - 1.0, cover.a, bank));
}

vec4 atlasColor(vec3 up, float width) {
  return textureLod(atlasColors, up, max(log2(width / atlasTexel) + 0.3, natural * log2(max(0.55 * spacing / atlasTexel, 1.0))));
}

Ground onAtlas(vec3 up, float width) {
  float wet = textureLod(atlasRelief, up, 0.0).g;
  vec3 normal = reliefNormal(up, width);
  vec4 color = atlasColor(up, width);
  float woods = 0.6 * ease(1.25, 2.2, color.g / (color.r + 0.01)) - 0.3;
  return Ground(color, vec4((up - normal / dot(normal, up)) / max(metre * 6.371e6, 1e-3), -wet * 3.0 * spacing), vec4(0.0, woods, wet, 0.0));
}

Surface land(Ground ground, vec3 up, float width) {
  // Gentle ground is shaded as if it were steeper, so that a plain still shows its valleys.
  vec3 slope = ground.slope.xyz * (metre * 6.371e6);
  float steepness = length(slope), near = ease(0.3 * LEAGUE, 0.04 * LEAGUE, width), nearest = ease(0.04 * LEAGUE, 0.012 * LEAGUE, width);
  vec3 normal = up - slope * (0.85 + 1.6 / (1.0 + 9.0 * steepness)), albedo = ground.color.rgb;
  if (natural > 0.0) {
    vec4 clumps = near > 0.0 ? near * grain(up / LEAGUE * 4.3) : vec4(0.0);
    vec4 crowns = nearest > 0.0 ? nearest * grain(up.yzx / LEAGUE * 17.0) : vec4(0.0);
    vec4 tufts = width < 0.012 * LEAGUE && fine > 0.0 ? ease(0.012 * LEAGUE, 0.006 * LEAGUE, width) * grain(up.zxy / LEAGUE * 47.0) : vec4(0.0);
    crowns += 0.6 * tufts;
    float snow = ground.color.a, soft = 0.012 + 0.5 * width / (width + 1.5 * LEAGUE);
    float woods = ease(-soft, soft, ground.cover.y + 0.05 * clumps.x + 0.03 * crowns.x);
    vec3 bare = max(albedo - 0.8 * snow, 0.0) + snow * vec3(0.22, 0.2, 0.185);
    // Open ground in green country is meadow, and paler than the woods around it.
    float lush = ease(1.15, 2.4, bare.g / (bare.r + 0.01));
    vec3 meadow = mix(bare, vec3(0.17, 0.25, 0.065), 0.5 * lush) * (1.0 + (0.4 + lush) * (vec3(0.3, 0.16, 0.1) * clumps.y + 0.11 * crowns.y));
    vec3 canopy = mix(bare * vec3(0.55, 0.72, 0.6), vec3(0.035, 0.105, 0.035), 0.5) * (1.0 + 0.25 * clumps.z + 0.45 * crowns.z);
    albedo = mix(meadow, canopy, woods);
    float cliff = ease(0.8, 1.9, steepness + 0.35 * clumps.w + 0.2 * crowns.w - 0.45 * woods);
    albedo = mix(albedo, mix(vec3(0.12, 0.108, 0.1) + 0.3 * bare, bare * vec3(0.8, 0.62, 0.52), ease(0.35, 0.5, bare.r)) * (1.0 + 0.3 * crowns.y), 0.8 * cliff);
    float beach = near * ease(0.055 * LEAGUE, 0.03 * LEAGUE, ground.slope.w + 0.02 * LEAGUE * clumps.y) * ease(0.3, 0.12, steepness);
    albedo = mix(albedo, vec3(0.68, 0.58, 0.38), 0.85 * beach);
    // Snow ends at a line, and slides off cliffs.
    float wintry = min(4.0 * snow, 1.0), crag = wintry * ease(0.55, 1.5, steepness + 0.3 * clumps.w);
    albedo = mix(albedo, vec3(0.11, 0.1, 0.1) * (1.0 + 0.3 * crowns.y), min(2.0 * crag, 0.9));
    snow = ease(0.3, 0.55, snow + wintry * (0.25 * clumps.x + 0.15 * crowns.x) - 0.75 * crag);
    albedo = mix(albedo, vec3(0.6, 0.65, 0.71) * (1.0 - 0.45 * woods), snow);
    normal += (clumps.yzw * 0.35 + crowns.wxy * 0.3) * (0.1 + 0.5 * min(steepness, 1.0) * ease(0.55, 0.35, bare.r)) + crowns.xyz * 0.6 * woods;
    ground.cover.x *= 1.0 - snow;
  }
  normal = normalize(normal);
  // A high sun flattens the ground, so slopes are also shaded as on a map, from the sun's side.
#ifdef FLAT
  vec3 east = normalize(vec3(up.z, 0.0, -up.x) + 1e-6), side = 0.75 * (cross(up, east) - east);
#else
  vec3 side = sunlit > 0.0 ? sun - 0.25 * normalize(screenRight) : screenUp - screenRight;
  side = normalize(side - up * dot(side, up));
#endif
  Surface surface = matt(albedo, normal);
  surface.gain = 0.94 + (0.68 + 0.2 * ease(0.0, 0.2, ground.cover.y)) * dot(normal, side);
  if (ground.cover.x * draw.y == 0.0) return surface;
  // A wide river is pale over its shallows, and deep in midstream.
  vec3 body = mix(vec3(0.075, 0.26, 0.35), vec3(0.022, 0.15, 0.29), ease(0.0, -0.06 * LEAGUE, ground.cover.w));
  Surface river = liquid(natural > 0.0 ? body : RIVER_ON_DATA, up, up, 1.0);
  river.lift = normal;
  river.sunlight.x = 0.3;
  return covered(surface, river, ground.cover.x);
}

void main() {
  vec3 up = normalize(position);
#ifdef FLAT
  float width = pagePixel;
#else
  float width = pixel * distance(position, eye);
#endif
  float share = facts.z;
  Ground ground = Ground(vec4(0.0), vec4(0.0), vec4(0.0));
  if (share > 0.0) ground = onPage(facts.x, places.xy, facts.w, up, width);
  if (share < 0.999) {
    Ground parent;
    if (facts.y < -0.5) parent = onAtlas(up, width);
    else parent = onPage(facts.y, places.zw, 2.0 * facts.w, up, width);
    ground = Ground(mix(parent.color, ground.color, share), mix(parent.slope, ground.slope, share), mix(parent.cover, ground.cover, share));
  }
  if (pageColors == 0.0) ground.color = atlasColor(up, width);

  float shore = ground.slope.w, sea = natural * ease(0.6 * width, -0.6 * width, shore);
  Surface surface = matt(ground.color.rgb, up);
  if (sea < 1.0) surface = land(ground, up, width);
  if (sea > 0.0) {
    float surf = ease(-0.12 * LEAGUE, 0.0, shore) * ease(0.1 * LEAGUE, 0.03 * LEAGUE, width) * ease(0.3, 0.25, ground.cover.z);
    surface = covered(surface, water(position, ground.cover.z + 0.1, surf, ground.color.a, 1.5 * LEAGUE, width / (1.5 * LEAGUE)), sea);
  }
  float lit = sunshine(position + up * (facts.w * 1.5 * (1.0 - sea)), surface.lift);
  vec3 light = withCoast(lightFrom(surface, position, lit), ease(1.3 * width, 0.3 * width, abs(shore)));
  if (tinted > 0.0) light = withTint(light, textureLod(atlasTints, up, 0.0), up, up, lit);
#ifdef FLAT
  vec3 shown = withGraticule(finish(light, vec4(0.0)), air.xy);
  if (isOffMap(air.xy)) discard;
#else
  vec3 shown = finish(light, air);
#endif
  shown = withRing(withRing(shown, hovered, vec3(1.0), up, width / spacing), selected, SELECTED, up, width / spacing);
  screen = vec4(shown, 1.0) * pageOpacity;
}
/*end*/
