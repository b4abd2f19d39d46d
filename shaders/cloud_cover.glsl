// Clouds drift as a whole; the rain beneath them decides how much of each one shows.
uniform samplerCube skyNoise;
uniform samplerCube cloudCover;

float cloudAt(vec3 up) {
  float turn = seconds * (2.0 * PI / 1200.0), c = cos(turn), s = sin(turn);
  float shape = textureLod(skyNoise, vec3(c * up.x - s * up.z, up.y, s * up.x + c * up.z), 0.0).r;
  float wet = textureLod(cloudCover, up, 0.0).r;
  return ease(0.0, 0.15, shape - mix(0.8, 0.6, wet));
}
