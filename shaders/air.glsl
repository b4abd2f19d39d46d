// The atmosphere, in closed form.

// How much air lies between a point and space, looking up at this cosine from the zenith.
float airAbove(float radius, float cosine) {
  float grazing = sqrt(1.57 / airHeight);
  return exp(min((1.0 - radius) / airHeight, 0.0)) * grazing / ((grazing - 1.0) * cosine + 1.0);
}

// Blue by day and warm along the terminator.
vec3 airColor(vec3 up) {
  float height = sunlit > 0.0 ? dot(up, sun) : 0.6;
  vec3 day = mix(vec3(0.95, 0.42, 0.2), vec3(0.14, 0.42, 1.0), ease(-0.08, 0.26, height));
  return mix(vec3(0.01, 0.022, 0.06), day, ease(-0.3, 0.16, height));
}

// The light that air adds in front of a point, and the share of the point's own light that it takes.
vec4 haze(vec3 position) {
  vec3 up = normalize(position), toEye = normalize(eye - position);
  float fromOrbit = 0.045 * max(airAbove(1.0, max(dot(up, toEye), 0.0)) - 1.1, 0.0);
  float altitude = length(eye) - 1.0, far = distance(eye, position) / sqrt(2.0 * altitude + 0.02);
  float share = airy * natural * (1.0 - exp(-mix(fromOrbit, 0.2 * far * far, nearness)));
  // Only light that grazes the limb is reddened; over the ground the air just fades from blue to dark.
  vec3 tint = airColor(up);
  tint = mix(vec3(0.14, 0.42, 1.0) * tint.b, tint, ease(0.1, 0.4, share));
  return vec4(themedAir(mix(tint, vec3(0.6, 0.8, 1.0) * tint.b, nearness * 0.7)) * share, share);
}
