// Ground drawn from the atlas: tiles too small to tell apart, or the smooth surface.

// Sharp crests, finer than the tiles. Their height is in tile widths.
float crags(vec3 at) {
  return -0.3 * abs(grain(at * 0.9).x) - 0.13 * abs(grain(at.yzx * 2.1).y) - 0.045 * abs(grain(at.zxy * 5.3).z);
}

// How much of a pixel this wide the coastline covers.
float coastAt(vec3 up, float width) {
  vec3 a = normalize(cross(up, vec3(0.36, 0.8, 0.48))) * width * 0.7, b = cross(up, a);
  vec4 wet = vec4(textureLod(atlasRelief, up + a, 0.0).g, textureLod(atlasRelief, up + b, 0.0).g, textureLod(atlasRelief, up - a, 0.0).g, textureLod(atlasRelief, up - b, 0.0).g);
  wet = step(0.0, wet);
  return 0.7 * length(wet.xy - wet.zw);
}

// `width` is that of a pixel on the ground.
vec3 continuousGround(vec3 position, float width, vec4 air) {
  vec3 up = normalize(position), at = up;
  float blur = width / spacing, close = smoothSurface * ease(0.5, 0.1, blur);
  vec4 rough = vec4(0.0);
  if (close > 0.0) {
    // Noise hides the atlas's texels and the tiles behind them.
    rough = close * (grain(up / spacing * 2.2) + 0.45 * grain(up.yzx / spacing * 6.1) + 0.2 * grain(up.zxy / spacing * 17.0) * ease(0.05, 0.01, blur));
    at += rough.xyz * spacing * 0.22 * natural;
  }
  float sharpest = natural * smoothSurface * log2(max(0.55 * spacing / atlasTexel, 1.0));
  vec4 color = textureLod(atlasColors, at, max(log2(width / atlasTexel) + 0.3, sharpest));
  vec2 ground = textureLod(atlasRelief, mix(up, at, 0.6), 0.0).rg;
  float wet = ground.g;
  float sea = natural * ease(-0.12 * blur - 0.003, 0.12 * blur + 0.003, wet);

  Surface surface = matt(color.rgb, up);
  if (sea < 1.0) {
    vec3 normal = reliefNormal(up, width);
    if (close * natural > 0.0) {
      vec3 a = normalize(cross(up, vec3(0.36, 0.8, 0.48))), b = cross(up, a), here = up / spacing;
      float crest = crags(here), wild = close * (0.3 + 2.2 * ease(0.002, 0.02, ground.r));
      normal = normalize(normal - (a * (crags(here + a * 0.04) - crest) + b * (crags(here + b * 0.04) - crest)) * (25.0 * wild * relief));
      // Snow ends at a line, which follows the crests down.
      float snow = color.a, line = ease(0.4, 0.5, snow + 2.0 * (crest + 0.11) * min(4.0 * snow, 1.0));
      vec3 bare = max(color.rgb - 0.8 * snow, 0.0) + snow * vec3(0.24, 0.21, 0.19);
      color.rgb = mix(color.rgb, mix(bare, vec3(0.82, 0.85, 0.9), line), close);
    }
    float steep = natural * ease(0.93, 0.66, dot(normal, up) + 0.06 * rough.w);
    vec3 albedo = mix(color.rgb, vec3(0.27, 0.225, 0.19), steep * 0.55) * (1.0 + 0.12 * natural * rough.w);
    // From afar, trees and their shadows darken green country.
    albedo *= 1.0 - 0.3 * natural * ease(1.25, 2.2, color.g / (color.r + 0.01));
    normal = normalize(normal + rough.yzw * natural * 0.08);
    surface = matt(albedo, normal);
  }
  if (sea > 0.0) surface = covered(surface, water(position, wet, close * ease(0.1, 0.0, wet), color.a, spacing, blur), sea);
  float lit = sunshine(position + up * (atlasTexel * 0.25 * (1.0 - sea)), surface.lift);
  vec3 light = lightFrom(surface, position, lit);
  if (natural == 0.0) light = withCoast(light, coastAt(up, width));
  if (tinted > 0.0) light = withTint(light, textureLod(atlasTints, up, 0.0), up, up, lit);
  vec3 shown = withRing(finish(light, air), hovered, vec3(1.0), up, blur);
  return withRing(shown, selected, SELECTED, up, blur);
}
