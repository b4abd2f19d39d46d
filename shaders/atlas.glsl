// The planet as cube maps: src/scene/atlas.rs.
uniform samplerCube atlasColors;
uniform samplerCube atlasRelief;
uniform samplerCube atlasTints;

// The normal of the continuous surface, seen through pixels this wide.
vec3 reliefNormal(vec3 up, float width) {
  float reach = max(atlasTexel * 0.8, width * 0.7);
  vec3 a = normalize(cross(up, abs(up.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0))) * reach, b = cross(up, a);
  vec2 rise = vec2(
    textureLod(atlasRelief, up + a, 0.0).r - textureLod(atlasRelief, up - a, 0.0).r,
    textureLod(atlasRelief, up + b, 0.0).r - textureLod(atlasRelief, up - b, 0.0).r
  );
  return normalize(up - (a * rise.x + b * rise.y) * (0.5 * relief / (reach * reach)));
}
