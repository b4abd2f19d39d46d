// Clouds drift as a whole; the rain beneath them decides how much of each one shows.
uniform samplerCube skyNoise;
uniform samplerCube cloudCover;

float cloudAt(vec3 up) {
  float turn = seconds * (2.0 * PI / 1200.0), c = cos(turn), s = sin(turn);
  vec3 drifted = vec3(c * up.x - s * up.z, up.y, s * up.x + c * up.z);
  float shape = textureLod(skyNoise, drifted, 0.0).r;
  float thickness = shape - mix(0.78, 0.58, textureLod(cloudCover, up, 0.0).r);
  if (thickness <= 0.0) return 0.0;
  // Puffs break up even the thickest cloud.
  float puffs = grain(drifted * 48.0).x + 0.6 * grain(drifted.zxy * 117.0).y;
  return ease(0.0, 0.24, min(thickness, 0.17) * (1.0 + 0.85 * puffs));
}
