/*part extras*/
// Stars over a nebula.
uniform samplerCube nebula;  // src/texture/nebula.rs

vec3 hashed(vec3 cell) {
  uvec3 v = uvec3(ivec3(cell) + 4096) * 1664525u + 1013904223u;
  for (int i = 0; i < 2; i++) {
    v.x += v.y * v.z; v.y += v.z * v.x; v.z += v.x * v.y;
    v ^= v >> 16u;
  }
  return vec3(v & 0xffffu) / 65535.0;
}

vec3 nightSky(vec3 ray) {
  vec3 light = textureLod(nebula, ray, 0.0).rgb;
  light *= light * 0.03;
  // One star in each cell of space, well inside it, so that none is cut by a cell's edge.
  vec3 cell = floor(ray * 70.0), chance = hashed(cell), star = cell + 0.25 + 0.5 * chance;
  float off = distance(normalize(star), ray) / max(pixel, 0.0006), kind = fract(chance.x * 91.0);
  float bright = pow(fract(chance.y * 57.0), 9.0) * step(abs(length(star) - 70.0), 0.25);
  return light + mix(vec3(1.0, 0.8, 0.62), vec3(0.68, 0.8, 1.0), kind) * bright * exp(-off * off * 1.6);
}
/*end*/
