/*part extras*/
// A theme's rings and moon, each ray's worked out whole. src/export/globe/satellites.rs does the same for files.
// It is drawn twice: what lies beyond the planet only where the sky shows, and then, with draw.x at 1, what lies before it.
in vec2 point;
out vec4 screen;

const float RING_INNER = 1.2, RING_WIDTH = 0.38, MOON_RADIUS = 0.17;
const vec3 SUNLIGHT = vec3(1.15, 1.06, 0.9);

// How much of a pixel the rings cover, and how bright their band is. `blur` is the pixel's width.
vec2 ringAt(float radius, float blur) {
  float across = (radius - RING_INNER) / RING_WIDTH, soft = 0.015 + 0.7 * blur / RING_WIDTH, pattern = theme.ringPole.w;
  float bands = 0.12 * sin(19.0 * across + pattern) + 0.1 * sin(61.0 * across + 2.0 * pattern) * ease(0.07, 0.02, soft);
  float gap = ease(0.02 + soft, 0.0, abs(across - 0.66)) * min(0.05 / soft, 1.0);
  float cover = ease(-soft, 0.22 + soft, across) * ease(1.0 + soft, 1.0 - soft, across) * (1.0 - gap) * (0.78 + bands);
  return vec2(cover * theme.rings.a, 0.82 + 0.16 * sin(9.0 * across + 3.0 * pattern) + 0.6 * bands);
}

// The share of the sun that the planet leaves to a point in orbit.
float clearOfPlanet(vec3 at) {
  return sunlit == 0.0 || dot(at, sun) > 0.0 ? 1.0 : mix(0.06, 1.0, ease(0.97, 1.05, length(at - sun * dot(at, sun))));
}

vec4 moon(vec3 ray, float far) {
  vec3 off = (eye + ray * far - theme.moonPlace.xyz) / MOON_RADIUS, normal = normalize(off - ray * sqrt(max(1.0 - dot(off, off), 0.0)));
  float blur = pixel * far / MOON_RADIUS, cover = theme.moon.a * ease(1.0 + 0.7 * blur, 1.0 - 0.7 * blur, length(off));
  vec4 seas = grain(normal * 2.2 + theme.ringPole.w), pits = grain(normal.yzx * 7.0 + theme.ringPole.w);
  vec3 albedo = theme.moon.rgb * (1.0 - 0.34 * ease(-0.05, 0.2, seas.x + 0.3 * pits.x) + 0.14 * pits.y);
  float facing = sunlit > 0.0 ? sqrt(ease(-0.1, 1.0, dot(normalize(normal + 0.16 * pits.yzw), sun))) : 0.8;
  return vec4(finish(albedo * (SUNLIGHT * facing * clearOfPlanet(theme.moonPlace.xyz) + 0.06), vec4(0.0)), 1.0) * cover;
}

void main() {
  vec3 ray = normalize(forward + screenRight * point.x + screenUp * point.y), pole = theme.ringPole.xyz;
  float middle = -dot(eye, ray), slant = dot(ray, pole), toMoon = dot(theme.moonPlace.xyz - eye, ray);
  float toRing = clamp(-dot(eye, pole) / (abs(slant) < 1e-6 ? 1e-6 : slant), 0.0, 20.0);
  vec3 at = eye + ray * toRing;
  vec2 band = ringAt(length(at), min(fwidth(length(at)), 0.2));
  vec4 ring = vec4(finish(theme.rings.rgb * SUNLIGHT * band.y * clearOfPlanet(at), vec4(0.0)), 1.0) * band.x;
  // As the clouds do, what is in front fades on the way down.
  float fromOrbit = ease(1.8, 2.7, length(eye));
  ring *= toRing > 0.0 && (toRing < middle) == (draw.x > 0.0) ? mix(1.0, fromOrbit, ease(0.0, 0.7, middle - toRing)) : 0.0;
  vec4 ball = toMoon > 0.0 && (toMoon < middle) == (draw.x > 0.0) ? moon(ray, toMoon) * mix(1.0, fromOrbit, draw.x) : vec4(0.0);
  screen = toRing < toMoon ? ring + ball * (1.0 - ring.a) : ball + ring * (1.0 - ball.a);

  float miss = length(eye + ray * middle);
  if (draw.x * sunlit > 0.0 && middle > 0.0 && miss < 1.0) {
    vec3 ground = eye + ray * (middle - sqrt(1.0 - miss * miss));
    float rise = -dot(ground, pole) / dot(sun, pole);
    float shade = rise > 0.0 ? ringAt(length(ground + sun * rise), 0.05).x * ease(0.0, 0.25, dot(ground, sun)) : 0.0;
    screen.a += (1.0 - screen.a) * 0.42 * shade * fromOrbit * ease(1.0, 0.96, miss);
  }
}
/*end*/
