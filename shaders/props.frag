in vec3 position;
in vec4 normalAndOpen;
in vec4 albedoAndSnow;
in vec4 air;
out vec4 screen;

void main() {
#ifdef FLAT
  if (isOffMap(air.xy)) discard;
#endif
  vec3 albedo = albedoAndSnow.rgb;
  // Data layers and maps have only arrows and markings, which are not lit.
  if (natural == 0.0 || projection != GLOBE || albedoAndSnow.a < -5.0) {
    screen = albedoAndSnow.a < 0.5 - GLOW ? vec4(1.5 * albedo * albedo.r, 0.0) : vec4(toScreen(albedo), 1.0);
    return;
  }
  vec3 normal = normalize(normalAndOpen.xyz);
  if (albedoAndSnow.a > -0.1) {
    float above = albedoAndSnow.a + 0.05 * grain(position / spacing * 14.0).x;
    albedo = mix(albedo, themed(vec3(0.84, 0.88, 0.93)), ease(-0.008, 0.008, above));
  }
  vec3 light = lightOn(normalize(position), normal, sunshine(position, normal * 1.9), normalAndOpen.w);
  screen = vec4(finish(albedo * light, air), 1.0);
}
