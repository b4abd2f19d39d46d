// Props and arrows. Each vertex fetches its own model and instance, so one draw serves many species.
uniform sampler2D modelVertices;  // `Vertex` in src/geometry/models/shapes.rs
uniform sampler2D instances;      // `Instance` in src/scene/instances.rs

#ifndef SHADOW
out vec3 position;
out vec4 normalAndOpen;
out vec4 albedoAndSnow;  // how far above the snow line; far below it, the prop shines by itself or is a light
out vec4 air;
#endif

vec3 unpacked(float hex) {
  int bits = int(hex);
  return toLinear(vec3(bits >> 16, (bits >> 8) & 255, bits & 255) / 255.0);
}

// Turns a point and its normal forward and down about a joint.
void bend(inout vec3 at, inout vec3 normal, vec2 joint, float angle) {
  mat2 turn = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
  at.yz = joint + turn * (at.yz - joint);
  normal.yz = turn * normal.yz;
}

void main() {
  int instance = 3 * (int(draw.y) + gl_VertexID / int(draw.z)), vertex = gl_VertexID % int(draw.z);
  vec4 model = texelFetch(instances, texelOf(instance + 2), 0);
  // Vertices past the end of a short model all fall on its last one.
  int first = 2 * (int(model.x) + min(vertex, int(model.y) - 1));
  vec4 base = texelFetch(instances, texelOf(instance), 0), facing = texelFetch(instances, texelOf(instance + 1), 0);
  vec4 corner = texelFetch(modelVertices, texelOf(first), 0), skin = texelFetch(modelVertices, texelOf(first + 1), 0);

  vec3 at = corner.xyz, normal = skin.xyz;
  float role = corner.w, beat = (seconds / 12.0 + facing.w * 7.0) * 2.0 * PI;
  if (role == FOLIAGE) at.xz += at.y * at.y * 0.09 * sin(beat * vec2(3.0, 2.0));
  else if (role >= WALL) at.z *= role < PAWN ? facing.w + 0.08 : 1.0;
  else if (role >= BODY) {
    float chewing = model.w * sin(seconds * PI * 2.3 + model.x + model.z), stride = sin(facing.w * 2.0 * PI);
    if (role == HEAD) bend(at, normal, vec2(0.072, 0.04), model.w * 1.12 + 0.05 * chewing);
    else if (role == NECK) bend(at, normal, vec2(0.034, 0.062), model.w * 0.55 + 0.14 * chewing + 0.04 * stride);
    else if (role == TAIL) at.x += (0.1 - at.y) * 0.4 * sin(seconds * PI + model.z);
    else if (role > HEAD) bend(at, normal, vec2(0.066, at.z), (role == LEG_A ? 0.3 : -0.3) * stride);
  }
  // An animal on a step faces up or down it.
  vec3 up = normalize(base.xyz), ahead = normalize(facing.xyz), left = normalize(cross(up, ahead));
  mat3 frame = mat3(left, cross(ahead, left), ahead);
  vec3 world = base.xyz + frame * at * base.w;
#if defined SHADOW
  gl_Position = shadowMatrix[int(draw.x)] * vec4(world, 1.0);
#else
  position = world;
  bool takesTint = role >= BODY && role < WALL ? skin.w == float(0xffffff) : role >= TINTED;
  albedoAndSnow = vec4(unpacked(skin.w) * (takesTint ? unpacked(model.z) : vec3(1.0)), role >= RIBBON ? -role : -1.0);
  if (takesTint && role < BODY) albedoAndSnow = vec4(themed(albedoAndSnow.rgb), (normal.y + 0.5 * at.y) * 0.2 - mix(0.4, 0.105, model.w));
  normalAndOpen = vec4(frame * normal, mix(0.72, 1.0, ease(0.0, 0.16, at.y)));
#ifdef FLAT
  air = vec4(mapAngles(world, mapAngles(up, 0.0).x), 0.0, 0.0);
  gl_Position = mapPosition(air.xy);
#else
  air = haze(world);
  gl_Position = viewProjection * vec4(world, 1.0);
#endif
#endif
}
