// A square of a cube face, raised to the atlas's heights.
layout(location = 0) in vec2 node;    // from 0 to 1; beyond that, the skirt
layout(location = 1) in vec4 square;  // corner, width and face

#ifndef SHADOW
out vec3 position;
out vec4 air;
#endif

void main() {
  vec2 inside = clamp(node, 0.0, 1.0), beyond = sign(node - inside);
  // The skirt reaches out and down, to close the gap to a coarser patch or to the ragged edge of a chunk of tiles.
  float skirt = max(abs(beyond.x), abs(beyond.y));
  vec3 up = cubePoint(int(square.w), square.xy + inside * square.z + beyond * spacing * 0.7 * (1.0 - smoothSurface));
  float height = textureLod(atlasRelief, up, 0.0).r * relief;
  vec3 at = up * (1.0 + height - skirt * (0.25 * height + 0.004 * square.z));
#ifdef SHADOW
  gl_Position = shadowMatrix[int(draw.x)] * vec4(at, 1.0);
#else
  position = at;
  air = haze(at);
  gl_Position = viewProjection * vec4(at, 1.0);
#endif
}
