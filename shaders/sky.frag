// Whatever is behind the planet: its air, and stars over a nebula or else the page.
uniform samplerCube nebula;  // src/texture/nebula.rs
in vec2 point;
out vec4 screen;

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

void main() {
  vec3 ray = normalize(forward + screenRight * point.x + screenUp * point.y);
  float radius = length(eye), rising = dot(eye, ray) / radius;
  vec3 lowest = eye - ray * min(dot(eye, ray), 0.0);
  float depth = rising > 0.0 ? airAbove(radius, rising) : 2.0 * airAbove(length(lowest), 0.0) - airAbove(radius, -rising);
  float share = 1.0 - exp(-airy * min(depth, 1e4) * mix(0.05, 0.42, nearness * nearness) * mix(0.4, 1.0, natural));
  vec3 tint = airColor(normalize(lowest + ray * 0.15 * nearness));
  vec3 air = mix(tint, vec3(0.6, 0.8, 0.95) * tint.b + 0.3 * max(tint.r - tint.b, 0.0) * vec3(1.0, 0.7, 0.3), pow(share, 7.0) * 0.85);
  if (stars > 0.0) {
    // Dithering keeps so dark a gradient from banding.
    float dither = (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
    float hidden = ease(0.0, 0.25, share * tint.b);
    screen = vec4(toScreen(nightSky(ray) * (1.0 - hidden) + air * share * sqrt(share)) + dither, 1.0);
  } else {
    screen = vec4(toScreen(air), 1.0) * share;
  }
}
