// What a pixel shows, and the light that leaves it.
//
// A shader's compiler copies a function into every call, and some GPUs run every branch. So each kind of ground only
// describes itself as a `Surface`, and shadows, light and the theme are worked out once, whatever the kind.

struct Surface {
  vec3 albedo;    // of the matt part, in Earth's colours
  vec3 normal;
  float open;     // the share of the sky that it sees
  float gain;     // a factor on its light
  float wet;      // the share that is water, and not matt
  vec3 body;      // the water's colour
  vec3 waves;     // and its normal
  float glassy;   // 1 where single waves can be seen, and so the sun's reflection is sharp
  vec3 lift;      // shadows are looked up this way off the surface, so that it does not shade itself
  vec2 sunlight;  // the share of the sun that it gets in shadow, and out of it
};

Surface matt(vec3 albedo, vec3 normal) {
  return Surface(albedo, normal, 1.0, 1.0, 0.0, albedo, normal, 0.0, normal, vec2(0.0, 1.0));
}

// `blur` is the width of a pixel in tiles.
Surface liquid(vec3 body, vec3 up, vec3 waves, float blur) {
  return Surface(body, up, 1.0, 1.0, 1.0, body, waves, ease(0.06, 0.008, blur), up, vec2(0.0, 1.0));
}

// One surface with a share of another laid over it.
Surface covered(Surface a, Surface b, float share) {
  float wet = mix(a.wet, b.wet, share), ofMatt = share * (1.0 - b.wet) / max(1.0 - wet, 1e-4), ofWater = share * b.wet / max(wet, 1e-4);
  return Surface(
    mix(a.albedo, b.albedo, ofMatt), mix(a.normal, b.normal, ofMatt), mix(a.open, b.open, ofMatt), mix(a.gain, b.gain, ofMatt),
    wet, mix(a.body, b.body, ofWater), mix(a.waves, b.waves, ofWater), mix(a.glassy, b.glassy, ofWater),
    mix(a.lift, b.lift, share), mix(a.sunlight, b.sunlight, share)
  );
}

// The light that leaves a surface's water.
vec3 shineOn(Surface surface, vec3 position, float lit) {
  vec3 body = themedWater(surface.body), normal = surface.waves;
  if (isSeaAglow()) return 1.25 * body;
  vec3 up = normalize(position);
  vec3 light = lightOn(up, normalize(up + normal), lit, 1.0);
  // Red light does not come back out of water, so a sunset must not turn it grey.
  light = body * mix(light, vec3(light.g), 0.7);
  vec3 toEye = normalize(eye - position);
  float grazing = 1.0 - max(dot(normal, toEye), 0.0), fresnel = grazing * grazing;
  vec3 mirrored = skyColor(up) * vec3(0.7, 1.0, 1.2) * (0.005 + 0.6 * fresnel * fresnel * grazing);
  // Waves too small to see still spread the sun's reflection.
  float mirror = max(dot(normal, normalize(toEye + sun)), 0.0);
  float glint = pow(mirror, mix(1100.0, 1600.0, surface.glassy)) * mix(0.5, 1.4, surface.glassy);
  vec3 sheen = vec3(0.035, 0.085, 0.1) * pow(mirror, 70.0);
  mirrored += sunColor(up) * (sheen + glint) * (lit * (1.0 + 2.0 * fresnel));
  return sunlit > 0.0 ? light + mirrored : light;
}

// `lit` comes from `sunshine`.
vec3 lightFrom(Surface surface, vec3 position, float lit) {
  lit = mix(surface.sunlight.x, surface.sunlight.y, lit);
  vec3 light = themed(surface.albedo) * lightOn(normalize(position), surface.normal, lit, surface.open) * surface.gain;
  return surface.wet > 0.0 ? mix(light, shineOn(surface, position, lit), surface.wet) : light;
}
