in vec3 position;
out vec4 screen;

void main() {
  vec3 up = normalize(position);
  float cloud = cloudAt(up);
  if (cloud == 0.0) discard;
  // A cloud is darker on the side that has more cloud between it and the sun.
  float shaded = clamp(cloudAt(normalize(up + sun * 0.008)) - 0.55 * cloud, 0.0, 1.0), height = dot(up, sun);
  vec3 light = sunColor(up) * (ease(-0.1, 0.3, height) * (0.85 - 0.55 * shaded)) + skyColor(up) * 0.9;
  float alpha = cloud * 0.9 * cloudOpacity * ease(0.03, 0.3, dot(up, normalize(eye - position)));
  screen = vec4(finish(light * mix(vec3(1.0), theme.clouds.rgb, theme.clouds.a), vec4(0.0)), 1.0) * alpha;
}
