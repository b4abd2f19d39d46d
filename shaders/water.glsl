// Seas, lakes and the ice on them.

const vec3 RIVER_ON_DATA = vec3(0.02, 0.19, 0.4);

vec3 waterBody(float depth) {
  vec3 color = mix(vec3(0.16, 0.5, 0.45), vec3(0.035, 0.3, 0.38), ease(0.02, 0.2, depth));
  color = mix(color, vec3(0.01, 0.115, 0.25), ease(0.14, 0.55, depth));
  return mix(color, vec3(0.003, 0.034, 0.115), ease(0.45, 1.0, depth));
}

// `shore` rises from 0 half a tile out to 1 at the land, and `frozen` from 0 to 1.
// Waves and `blur` are measured by `size`, which is the width of a tile unless the camera is below those.
Surface water(vec3 position, float depth, float shore, float frozen, float size, float blur) {
  vec3 up = normalize(position), at = up / size;
  vec4 swell = grain(at * 2.3 + seconds * vec3(0.16, 0.08, 0.12));
  vec3 slope = swell.xyz * 0.045 * ease(0.5, 0.05, blur);
  vec4 ripple = vec4(0.0);
  if (blur < 0.05 && fine > 0.0) {
    ripple = grain(at.zxy * 11.0 + swell.xyz * 0.6 - seconds * vec3(0.4, 0.32, 0.24)) * ease(0.05, 0.012, blur);
    slope += ripple.xyz * 0.09;
    if (blur < 0.008) {
      vec4 wavelets = grain(at.yzx * 37.0 + ripple.xyz * 0.7 + seconds * vec3(0.56, 0.4, 0.64)) * ease(0.008, 0.003, blur);
      slope += wavelets.xyz * 0.08;
      ripple.w += 0.45 * wavelets.w;
    }
  }
  if (isSeaAglow()) {
    // A sea that shines is crusted over, and cracked where it wells up.
    vec4 crust = grain(up * 9.0) + 0.4 * grain(up.yzx * 31.0) + 0.15 * swell * ease(0.3, 0.05, blur);
    depth *= 1.0 - ease(0.2, 0.0, min(abs(crust.x), abs(crust.y) + 0.05)) * (0.55 + 0.4 * crust.z);
    shore = 0.0;
  }
  Surface surface = liquid(waterBody(depth + 0.018 * swell.w + 0.022 * ripple.w), up, normalize(up + slope), blur);

  float soft = 0.012 + blur * 1.6, reach = shore + 0.16 * swell.x * (1.15 - shore * shore) + 0.1 * ripple.w;
  float surf = ease(0.925 - soft, 0.925 + soft, reach + 0.02 * sin(seconds * (PI * 0.35) + swell.y * 5.0));
  float wave = fract(reach * 2.6 - seconds * 0.12);
  float rollers = ease(0.72, 0.93, wave) * ease(1.0, 0.93, wave) * ease(0.45, 0.85, reach) * ease(-0.2, 0.4, swell.z + ripple.x);
  float white = max(surf * mix(0.8, 0.25, ease(0.01, 0.1, blur)), 0.55 * rollers * ease(0.07, 0.02, blur)) * step(0.01, shore);
  vec3 foam = vec3(0.8, 0.86, 0.88);

  if (frozen > 0.0) {
    // Pack ice breaks into floes at its edge and is veined with leads within.
    vec4 floes = grain(up * 46.0) + 0.45 * grain(at * 3.1) * ease(0.5, 0.1, blur);
    float edge = 0.012 + blur * 0.7;
    vec4 fields = grain(up * 11.0 + 0.16 * floes.yzw);
    float ice = ease(-edge, edge, frozen * 1.9 - 0.95 + 0.5 * floes.x + 0.9 * fields.x * (1.2 - frozen)) * ease(0.0, 0.15, frozen);
    float lead = ease(0.012 + edge, 0.0, abs(floes.y)) * 0.02 / (0.012 + edge) * ease(-0.2, 0.3, floes.w);
    lead = max(lead, ease(0.012 + 0.25 * edge, 0.0, min(abs(fields.y), abs(fields.z))) * ease(-0.3, 0.3, fields.w));
    foam = mix(foam, mix(vec3(0.76, 0.87, 0.95) + 0.07 * floes.z + 0.05 * sign(fields.y * fields.z), vec3(0.1, 0.34, 0.5), min(lead, 1.0)), ice);
    white = max(white * (1.0 - frozen), ice);
  }
  surface.albedo = foam;
  surface.wet = 1.0 - white;
  return surface;
}
