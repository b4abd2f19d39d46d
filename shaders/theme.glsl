/*part extras*/
// What a theme does to Earth's colours. src/map/theme/colors.rs explains it, and does the same for files.

bool isSeaAglow() {
  return theme.deeps.a > 0.0;
}

vec3 themedWater(vec3 earthly) {
  return mix(earthly, mix(theme.deeps.rgb, theme.shallows.rgb, clamp((earthly.g - 0.034) * 2.1, 0.0, 1.0)), theme.shallows.a);
}

vec3 changed(vec3 earthly, vec4 own, vec3 typical) {
  vec3 luminance = vec3(0.3, 0.6, 0.1);
  return mix(earthly, own.rgb * mix(vec3(dot(earthly, luminance) / dot(typical, luminance)), earthly / typical, 0.3), own.a);
}

vec3 themed(vec3 earthly) {
  vec3 againstRed = earthly / (earthly.r + 0.002), color = changed(earthly, theme.land, vec3(0.57, 0.41, 0.2));
  color = mix(color, changed(earthly, theme.plants, vec3(0.13, 0.26, 0.07)), ease(0.88, 1.55, againstRed.g));
  color = mix(color, themedWater(earthly), ease(1.7, 3.0, againstRed.b) * ease(0.7, 0.9, againstRed.b / (againstRed.g + 0.002)));
  return mix(color, changed(earthly, theme.ice, vec3(0.8, 0.86, 0.92)), ease(0.38, 0.56, min(earthly.r, earthly.b)));
}

vec3 themedAir(vec3 earthly) {
  return earthly + theme.airShift.rgb * max(earthly.b - earthly.r, 0.0);
}
/*end*/
