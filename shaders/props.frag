in vec3 position;
in vec4 normalAndOpen;
in vec3 albedo;
in vec4 air;
out vec4 screen;

void main() {
#ifdef FLAT
  if (abs(air.x) > PI || (projection == 3.0 && abs(air.y) > 1.4844222)) discard;
#endif
  // Data layers have only arrows, which are not lit.
  if (natural == 0.0) {
    screen = vec4(toScreen(albedo), 1.0);
    return;
  }
  vec3 normal = normalize(normalAndOpen.xyz);
  vec3 light = lightOn(normalize(position), normal, sunshine(position, normal), normalAndOpen.w);
  screen = vec4(finish(albedo * light, air), 1.0);
}
