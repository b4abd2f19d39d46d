// Whatever is behind the planet: its air, and stars over a nebula or else the page.
in vec2 point;
out vec4 screen;

void main() {
  vec3 ray = normalize(forward + screenRight * point.x + screenUp * point.y);
  float radius = length(eye), rising = dot(eye, ray) / radius;
  vec3 lowest = eye - ray * min(dot(eye, ray), 0.0);
  float depth = rising > 0.0 ? airAbove(radius, rising) : 2.0 * airAbove(length(lowest), 0.0) - airAbove(radius, -rising);
  float share = 1.0 - exp(-airy * min(depth, 1e4) * mix(0.05, 0.42, nearness * nearness) * mix(0.4, 1.0, natural));
  vec3 tint = airColor(normalize(lowest + ray * 0.15 * nearness));
  vec3 air = mix(tint, vec3(0.6, 0.8, 0.95) * tint.b + 0.3 * max(tint.r - tint.b, 0.0) * vec3(1.0, 0.7, 0.3), pow(share, 7.0) * 0.85);
  air = themedAir(air);
#ifdef STARS
  // Dithering keeps so dark a gradient from banding.
  float dither = (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
  float hidden = ease(0.0, 0.25, share * tint.b);
  screen = vec4(toScreen(nightSky(ray) * (1.0 - hidden) + air * share * sqrt(share)) + dither, 1.0);
#else
  screen = vec4(toScreen(air), 1.0) * share;
#endif
}
