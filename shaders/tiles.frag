in vec3 position;
in vec4 color;
in vec4 tint;
in vec4 shares;
in vec4 heading;
in vec4 air;
in vec3 facts;
out vec4 screen;

const vec3 SAND = vec3(0.72, 0.6, 0.36);

Surface top(vec3 up, float blur, bool dry) {
  // With multisampling a pixel's centre can lie outside its triangle.
  vec4 s = clamp(shares, vec4(0.0), vec4(1.0, vec3(dry)));
  float close = ease(0.14, 0.03, blur);
  vec3 albedo = color.rgb, normal = up;
  if (natural > 0.0 && blur < 0.14) {
    vec4 patches = grain(up / spacing * 4.0), specks = vec4(0.0);
    if (blur < 0.02 && fine > 0.0) {
      specks = grain(up.yzx / spacing * 21.0) * ease(0.02, 0.006, blur);
      if (blur < 0.005) specks = 0.8 * specks + grain(up.zxy / spacing * 90.0) * ease(0.005, 0.0015, blur);
    }
    float bare = 1.0 - color.a;
    albedo *= 1.0 + close * (0.35 + 0.65 * bare) * (vec3(0.12, 0.08, 0.03) * patches.x + 0.07 * specks.x);
    // Darker patches with crisp edges, like flock glued on a model.
    float flock = ease(0.1 - 4.0 * blur, 0.14 + 4.0 * blur, patches.z + 0.3 * specks.z);
    albedo *= 1.0 - close * bare * flock * vec3(0.11, 0.08, 0.09);
    float beach = ease(0.68 - blur, 0.74 + blur, s.w + 0.2 * patches.y + 0.05 * specks.y);
    albedo = mix(albedo, SAND * (1.0 + 0.08 * specks.x), beach * close * bare * 0.85);
    normal += (patches.yzw * 0.06 + specks.yzw * 0.05) * close;
  }
#ifdef FLAT
  normal = reliefNormal(up, blur * spacing);
#endif
  // A fine bevel, stronger where the ground drops away. It fades before it can shimmer.
  float width = 0.05 + 1.3 * blur;
  float bevel = ease(1.0 - width, 1.0 - 0.45 * width, s.x) * ease(0.13, 0.025, blur);
  normal = normalize(normal + heading.xyz * bevel * mix(0.2, 0.75, s.z));
  Surface surface = matt(albedo, normal);
  surface.lift = up;
  surface.open = 1.0 - 0.85 * s.y * ease(0.35, 1.05, s.x) - mix(0.34, 0.12, airy) * bevel * (1.0 - s.z);
  // No light creeps under the foot of a wall.
  surface.sunlight.y -= close * ease(0.45, 0.49, s.y) * ease(0.972, 0.992, s.x);
  return surface;
}

Surface wall(vec3 up, float blur) {
  vec3 normal = normalize(heading.xyz), albedo = color.rgb;
  float below = max(facts.y, 0.0);
  if (natural > 0.0) {
    float close = ease(0.08, 0.015, blur), level = (length(position) - 1.0) / spacing;
    vec4 along = grain(up / spacing * 13.0), bed = grain(up * mix(70.0, 9.0, airy) + vec3(0.0, level * mix(9.0, 30.0, airy), 0.0) + 0.13 * along.xyz);
    vec3 rock = mix(vec3(0.33, 0.2, 0.115), vec3(0.27, 0.245, 0.235), max(color.a, ease(0.012, 0.034, level * spacing / max(relief, 0.1))));
    rock = mix(rock, albedo * vec3(0.8, 0.68, 0.58), 0.3 * (1.0 - color.a));
    float band = ease(-0.06, 0.06, bed.x) + 0.6 * ease(0.22, 0.3, bed.y) - 0.7 * ease(-0.25, -0.33, bed.z);
    rock *= mix(vec3(1.0), 0.82 + vec3(0.36, 0.38, 0.36) * band, 0.3 + 0.7 * close);

    // A local map stands on soil, over beds of stone.
    vec4 blocks = grain(position / spacing * 1.4);
    float stratum = fract(0.31 * floor(level * 1.1 + 0.7 * bed.x + 0.35 * blocks.x)), deep = (1.0 - airy) * ease(0.35, 0.6, below + 0.2 * blocks.y);
    rock = mix(rock, mix(vec3(0.2, 0.115, 0.07), vec3(0.36, 0.3, 0.25), stratum) * (1.0 + 0.2 * blocks.z), deep);
    along.xyz = mix(along.xyz, 2.0 * blocks.yzw, deep);

    // Turf, sand or snow hangs over the edge in a ragged lip, and shades the rock under it.
    float lip = (0.024 + 0.012 * color.a) * (1.0 + 0.9 * along.w + 0.45 * grain(up / spacing * 41.0).x);
    float turf = ease(lip + 0.5 * blur, lip - 0.5 * blur, below);
    rock *= 1.0 - 0.4 * close * ease(lip + 0.022, lip, below);
    albedo = mix(rock, mix(albedo, SAND, shares.w * (1.0 - color.a) * 0.85) * 0.9, turf);
    // The edge of a local map cuts through its water.
    float bottom = shares.z * 2.0 + 0.3 * lip;
    if (shares.z > 0.0 && below < bottom) {
      Surface cut = matt(waterBody(0.15 + 0.35 * below), up);
      cut.sunlight = vec2(0.8);
      return cut;
    }
    normal = normalize(normal + up * (0.45 * turf + 0.18 * bed.w * close) + along.xyz * 0.14 * close);
  }
  Surface surface = matt(albedo, normal);
  surface.lift = heading.xyz;
  surface.open -= 0.3 * ease(0.4, 1.0, shares.x);
  return surface;
}

Surface river(vec3 up, float blur, bool falling) {
  if (natural == 0.0) return matt(RIVER_ON_DATA, up);
  vec3 along = normalize(heading.xyz), normal = falling ? normalize(along + up * 2.0) : up;
  float close = ease(0.06, 0.015, blur), bank = abs(shares.x * 2.0 - 1.0) * (1.0 - 0.5 * shares.z);
  // Two copies of the ripples slide downstream and fade in turn, so the pattern never stretches.
  vec3 at = falling ? up / spacing * 64.0 - up * facts.y * 6.0 : up / spacing * 17.0, flow = falling ? -up * 2.5 : along * 1.5;
  float phase = fract(seconds * 0.5);
  vec4 ripple = close == 0.0 ? vec4(0.0) : close * mix(grain(at - flow * phase), grain(at - flow * fract(phase + 0.5) + 5.0), abs(2.0 * phase - 1.0));
  Surface surface = liquid(waterBody(0.27 - 0.22 * bank * bank * close + 0.05 * ripple.w), up, normalize(normal + ripple.xyz * 0.1), blur);
  // Wet banks seat the ribbon in the ground.
  surface.albedo = color.rgb;
  surface.gain = 0.5;
  if (!falling) surface.wet -= close * ease(0.76, 0.86, bank + 0.12 * grain(at).x);
  float white = falling ? ease(0.1, 0.95, shares.y + 2.2 * ripple.x) * 0.85 : ease(0.35, 0.95, shares.y + 0.7 * ripple.x) * 0.8;
  white *= mix(0.25, 1.0, close);
  vec3 pale = mix(vec3(0.8, 0.88, 0.92), vec3(0.45, 0.65, 0.8), color.a);
  surface = covered(surface, matt(pale, normal), max(white, 0.8 * ease(0.7, 1.0, color.a)));
  surface.lift = falling ? along : up;
  // Spray is bright even in shade.
  if (falling) surface.sunlight.x = 0.45;
  return surface;
}

// `normal` is that of its flat face.
Surface crest(vec3 up, vec3 normal, float blur) {
  float close = ease(0.1, 0.02, blur), height = shares.z;
  // Gullies run down the faces, since this noise does not change with height.
  vec4 ribs = grain(up / spacing * 5.0), cracks = blur < 0.03 ? grain(position / spacing * 17.0) * ease(0.03, 0.01, blur) : vec4(0.0);
  normal = normalize(normal + (0.22 * ribs.xyz + 0.2 * cracks.xyz) * close);
  vec3 rock = mix(vec3(0.29, 0.225, 0.175), vec3(0.22, 0.21, 0.215), ease(0.25, 0.55, shares.y)) * (1.0 + 0.2 * cracks.w + 0.07 * ribs.z);
  vec3 ground = mix(color.rgb, rock, color.a);
  vec3 albedo = mix(ground, mix(rock, ground, 0.22), ease(0.13, 0.19, height + 0.1 * ribs.w + 0.04 * cracks.y + 0.5 * (shares.y - 0.38)));
  float cold = shares.y + 0.07 * color.a + 0.06 * ribs.x + 0.025 * cracks.x + 0.1 * (dot(normal, up) - 0.75);
  albedo = mix(albedo, vec3(0.84, 0.88, 0.93), ease(0.58 - 0.15 * blur, 0.586 + 0.15 * blur, cold));
  Surface surface = matt(albedo, normal);
  surface.lift *= 1.5;
  surface.open = mix(0.8, 1.0, ease(0.0, 0.3, height));
  surface.gain += 0.3 * sunlit * dot(normal - up, sun);
  return surface;
}

Surface far(vec3 up, vec3 normal) {
  // Trees and their shadows darken green country.
  vec3 albedo = color.rgb * (1.0 - 0.25 * natural * ease(1.25, 2.2, color.g / (color.r + 0.01)));
  albedo = mix(albedo, vec3(0.03, 0.24, 0.38), min(shares.y, 0.9) * draw.y);
  Surface surface = matt(albedo, normal);
  surface.lift *= 2.0;
  surface.gain += 0.7 * sunlit * dot(normal - up, sun);
  return surface;
}

void main() {
  vec3 up = normalize(position), face = normalize(cross(dFdx(position) / spacing, dFdy(position) / spacing));
  int part = int(heading.w + 0.5);
  float blur = facts.z;
  Surface surface;
  if (natural > 0.0 && (part == PART_WATER || part == PART_FAR && shares.z > 0.5)) {
    vec4 s = clamp(shares, 0.0, 1.0);
    vec2 depthAndShore = part == PART_FAR ? vec2(s.w / s.z, 0.0) : vec2(s.w, s.z * (1.0 - s.y));
    surface = water(position, depthAndShore.x, depthAndShore.y, color.a, spacing, blur);
  } else if (part <= PART_WATER) surface = top(up, blur, part == PART_TOP);
  else if (part == PART_WALL) surface = wall(up, blur);
  else if (part == PART_CREST) surface = crest(up, face, blur);
  else if (part == PART_FAR) surface = far(up, face);
  else surface = river(up, blur, part == PART_FALL);
  float lit = sunshine(position, surface.lift);
  vec3 light = lightFrom(surface, position, lit);
  if (part == PART_WATER) light = withCoast(light, ease(0.9 - 2.6 * blur, 1.0 - 1.4 * blur, shares.z));
  if (tint.a > 0.0) light = withTint(light, tint, up, part == PART_WALL ? normalize(heading.xyz) : up, lit);

#ifdef FLAT
  vec3 shown = withGraticule(finish(light, vec4(0.0)), air.xy);
  if (isOffMap(air.xy)) discard;
#else
  vec3 shown = finish(light, air);
#endif
  screen = vec4(withOutline(shown, part <= PART_WATER || part == PART_CREST ? facts.x : 0.0, shares.x, blur), 1.0);
}
