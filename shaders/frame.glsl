// What every shader knows about the frame. `Uniforms` in src/scene/frame.rs has the same layout.

// `ThemeUniforms` in src/scene/theme.rs. A colour whose alpha is 0 is not given.
struct Theme {
  vec4 land;
  vec4 plants;
  vec4 ice;
  vec4 shallows;
  vec4 deeps;     // its alpha is 1 if the sea shines by itself
  vec4 airShift;
  vec4 clouds;
  vec4 rings;
  vec4 moon;
  vec4 ringPole;  // and a number that gives each seed its own bands and craters
  vec4 moonPlace;
};

layout(std140) uniform Frame {
  mat4 viewProjection;
  mat4 shadowMatrix[2];
  vec3 eye;
  float pixel;        // width of a pixel, one unit from the eye or in map units
  vec3 forward;       // through the middle of the screen
  float nearness;     // 0 in orbit, 1 among the trees
  vec3 screenRight;
  float spacing;      // width of a tile
  vec3 screenUp;
  float relief;
  vec3 sun;
  float seconds;
  vec4 hovered;       // a tile's centre and id, or -1
  vec4 selected;
  vec4 map;           // central meridian, y of the middle, and scale
  float mapLatitude;  // of an azimuthal map's middle
  float mapTop;
  vec2 shadowTexel;   // width of a texel of each shadow map
  float cascades;
  float shadowSize;
  float atlasTexel;
  float airHeight;
  float cloudRadius;
  float cloudOpacity;
  float projection;
  float graticule;    // radians between lines, or 0
  float natural;      // the rest are 0 or 1: the terrain layer, not data
  float sunlit;
  float smoothSurface;
  float stars;
  float fine;
  float airy;         // a planet, not a local map
  float tinted;       // some tiles have colours laid over them
  float mapShift;     // the x of the central meridian on screen
  float metre;        // the rest are for a dive: the drawn height of a metre
  float pagePixel;    // as `pixel`, but no finer than the pages were chosen for
  float pageColors;   // 0 where the atlas's colours stand in
  float pageOpacity;
  Theme theme;
};

// Differs from one draw to the next: x is the shadow map or a chunk's longitude; y and z place a batch of props.
uniform vec4 draw;

uniform sampler3D noiseVolume;

const float PI = 3.14159265;

// Four smooth noises between -1 and 1, with bumps one unit wide.
vec4 grain(vec3 at) {
  return textureLod(noiseVolume, at * 0.0625, 0.0) * 2.0 - 1.0;
}

vec3 toLinear(vec3 srgb) {
  return pow(srgb, vec3(2.2));
}

vec3 toScreen(vec3 linear) {
  return pow(max(linear, 0.0), vec3(1.0 / 2.2));
}

// As smoothstep, but `from` may be the larger.
float ease(float from, float to, float value) {
  float t = clamp((value - from) / (to - from), 0.0, 1.0);
  return t * t * (3.0 - 2.0 * t);
}

// The point of a cube map's face at coordinates from 0 to 1, as in src/base/math/cube.rs.
vec3 cubePoint(int face, vec2 at) {
  vec2 p = at * 2.0 - 1.0;
  float side = face % 2 == 0 ? 1.0 : -1.0;
  if (face < 2) return normalize(vec3(side, -p.y, -side * p.x));
  if (face < 4) return normalize(vec3(p.x, side, side * p.y));
  return normalize(vec3(side * p.x, -p.y, side));
}

ivec2 texelOf(int index) {
  return ivec2(index & ((1 << ROW_BITS) - 1), index >> ROW_BITS);
}
