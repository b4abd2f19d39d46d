// Seas, lakes and the ice on them.

vec3 waterBody(float depth) {
  vec3 color = mix(vec3(0.16, 0.5, 0.45), vec3(0.035, 0.3, 0.38), ease(0.02, 0.2, depth));
  color = mix(color, vec3(0.01, 0.115, 0.25), ease(0.14, 0.55, depth));
  return mix(color, vec3(0.003, 0.034, 0.115), ease(0.45, 1.0, depth));
}

// The light that leaves water of this colour. `blur` is the width of a pixel in tiles.
vec3 shineOn(vec3 body, vec3 position, vec3 normal, float lit, float blur) {
  body = themedWater(body);
  if (theme.deeps.a > 0.0) return 1.25 * body;
  vec3 up = normalize(position);
  vec3 light = lightOn(up, normalize(up + normal), lit, 1.0);
  // Red light does not come back out of water, so a sunset must not turn it grey.
  light = body * mix(light, vec3(light.g), 0.7);
  if (sunlit == 0.0) return light;
  vec3 toEye = normalize(eye - position);
  float grazing = 1.0 - max(dot(normal, toEye), 0.0), fresnel = grazing * grazing;
  light += skyColor(up) * vec3(0.7, 1.0, 1.2) * (0.005 + 0.6 * fresnel * fresnel * grazing);
  // Waves too small to see still spread the sun's reflection.
  float mirror = max(dot(normal, normalize(toEye + sun)), 0.0), seen = ease(0.06, 0.008, blur);
  float glint = pow(mirror, mix(1100.0, 1600.0, seen)) * mix(0.5, 1.4, seen);
  vec3 sheen = vec3(0.035, 0.085, 0.1) * pow(mirror, 70.0);
  return light + sunColor(up) * (sheen + glint) * (lit * (1.0 + 2.0 * fresnel));
}

// `shore` rises from 0 half a tile out to 1 at the land, and `frozen` from 0 to 1.
// Waves and `blur` are measured by `size`, which is the width of a tile unless the camera is below those.
vec3 water(vec3 position, float depth, float shore, float frozen, float size, float blur) {
  vec3 up = normalize(position), at = up / size;
  float lit = sunshine(position, up);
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
  if (theme.deeps.a > 0.0) {
    // A sea that shines is crusted over, and cracked where it wells up.
    vec4 crust = grain(up * 9.0) + 0.4 * grain(up.yzx * 31.0) + 0.15 * swell * ease(0.3, 0.05, blur);
    depth *= 1.0 - ease(0.2, 0.0, min(abs(crust.x), abs(crust.y) + 0.05)) * (0.55 + 0.4 * crust.z);
    shore = 0.0;
  }
  vec3 light = shineOn(waterBody(depth + 0.018 * swell.w + 0.022 * ripple.w), position, normalize(up + slope), lit, blur);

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
  return white > 0.0 ? mix(light, themed(foam) * lightOn(up, up, lit, 1.0), white) : light;
}
