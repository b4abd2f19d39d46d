// Sun, sky and shadows, and the way from light to a screen colour.
uniform sampler2DArrayShadow shadowMaps;

// With `texture`, Windows would run every branch around the call for every pixel.
float shadowAt(vec4 at) {
  return textureGrad(shadowMaps, at, vec2(0.0), vec2(0.0));
}

// The share of the sun that one shadow map lets through, and how far toward its edge the point is.
vec2 shadowIn(int cascade, vec3 position, vec3 normal) {
  float texel = shadowTexel[cascade];
  vec3 clip = (shadowMatrix[cascade] * vec4(position + (normal * 1.1 + sun * 0.3) * texel, 1.0)).xyz;
  vec4 at = vec4(clip.xy * 0.5 + 0.5, float(cascade), clip.z * 0.5 + 0.5);
  float edge = ease(0.85, 0.98, max(abs(clip.x), abs(clip.y)));
  vec4 a = vec4(0.95, 0.4, 0.0, 0.0) * fine / shadowSize, b = vec4(-a.y, a.x, 0.0, 0.0);
  float lit = shadowAt(at + a);
  if (fine > 0.0) lit = 0.25 * (lit + shadowAt(at - a) + shadowAt(at + b) + shadowAt(at - b));
  return vec2(lit, edge);
}

// How much sunlight reaches a point.
float sunshine(vec3 position, vec3 normal) {
  if (sunlit == 0.0) return 1.0;
  vec3 up = normalize(position);
  float height = dot(up, sun);
  float lit = ease(-0.03, 0.07, height + 0.5 * sqrt(max(length(position) - 1.0, 0.0)));
  if (lit == 0.0) return 0.0;
  if (cascades > 0.0) {
    vec2 near = shadowIn(0, position, normal);
    vec2 far = vec2(1.0);
    if (cascades > 1.0 && near.y > 0.0) far = shadowIn(1, position, normal);
    lit *= mix(near.x, mix(far.x, 1.0, far.y), near.y);
  }
  if (cloudOpacity > 0.0) {
    float rise = max(cloudRadius - length(position), 0.0) / max(height, 0.3);
    lit *= 1.0 - 0.55 * cloudOpacity * cloudAt(normalize(position + sun * rise));
  }
  return lit;
}

vec3 sunColor(vec3 up) {
  return mix(vec3(1.85, 1.02, 0.5), vec3(1.4, 1.27, 1.02), ease(-0.05, 0.42, dot(up, sun)));
}

// Cool by day; at night dim, but enough to read the land by. From orbit, deeper shade shows the relief.
vec3 skyColor(vec3 up) {
  vec3 earthly = mix(vec3(0.045, 0.07, 0.15), vec3(0.37, 0.42, 0.66) * mix(0.72, 1.0, nearness), ease(-0.25, 0.3, dot(up, sun)));
  return mix(earthly, themedAir(earthly), 0.6);
}

// The light on a matt surface. `lit` comes from `sunshine`, and `open` is the share of the sky that it sees.
vec3 lightOn(vec3 up, vec3 normal, float lit, float open) {
  if (sunlit == 0.0) {
    // Even light from the upper left: level ground keeps its exact colour, and slopes still show.
#ifdef FLAT
    vec3 east = normalize(vec3(up.z, 0.0, -up.x) + 1e-6), from = 0.7 * (cross(up, east) - east);
#else
    vec3 from = 0.7 * (normalize(screenUp) - normalize(screenRight));
#endif
    float level = dot(normal, up);
    return vec3(max(0.55 + 0.45 * level + 0.42 * dot(normal - up * level, from), 0.2) * mix(1.0, open, 0.6) * (1.0 + 0.15 * natural));
  }
  float facing = dot(normal, up);
  vec3 sky = skyColor(up);
  vec3 fill = sky * (0.8 + 0.2 * facing) + sky.g * vec3(0.8, 0.62, 0.36) * (1.0 - facing) * 0.55;
  // A sun low on level ground is lifted a little, so that the light lasts to the terminator.
  float direct = max(dot(normal, sun), 0.0);
  return sunColor(up) * (direct * 1.7 / (1.0 + 0.85 * direct) * lit * mix(1.0, open, 0.45)) + fill * open;
}

// Leaves dark and middle tones alone, and rolls bright ones off toward white.
vec3 toneMapped(vec3 light) {
  float peak = max(light.r, max(light.g, light.b));
  if (peak < 0.6) return light;
  float rolled = 1.0 - 0.16 / (peak - 0.2);
  return mix(light * (rolled / peak), vec3(rolled), 1.0 - 1.0 / (0.25 * (peak - rolled) + 1.0));
}

vec3 finish(vec3 light, vec4 air) {
  light = light * (1.0 - air.a) + air.rgb;
  return toScreen(natural > 0.0 ? toneMapped(light) : light);
}
