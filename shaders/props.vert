// Props and arrows. Each vertex fetches its own model and instance, so one draw serves many species.
uniform sampler2D modelVertices;  // `Vertex` in src/scene/models/shapes.rs
uniform sampler2D instances;      // `Instance` in src/scene/instances.rs

#ifndef SHADOW
out vec3 position;
out vec4 normalAndOpen;
out vec4 albedoAndSnow;  // how far above the snow line
out vec4 air;
#endif

const float TINTED = 1.0, FOLIAGE = 2.0, SUMMIT = 3.0, BODY = 4.0, HEAD = 5.0, LEG_A = 6.0, TAIL = 8.0;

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
  else if (role >= BODY) {
    // An animal grazes for a while, then lifts its head and ambles a little further round a small circle.
    float moment = fract(beat / (2.0 * PI)), walked = ease(0.66, 0.97, moment);
    float grazing = ease(0.0, 0.07, moment) * ease(0.66, 0.58, moment);
    if (role == HEAD) bend(at, normal, vec2(0.072, 0.04), grazing * (1.12 + 0.05 * sin(beat * 14.0)));
    else if (role == TAIL) at.x += (0.1 - at.y) * 0.4 * sin(beat * 6.0);
    else if (role > HEAD) bend(at, normal, vec2(0.066, at.z), (role == LEG_A ? 0.36 : -0.36) * sin(walked * 4.0 * PI));
    float angle = (floor(beat / (2.0 * PI)) + walked) * PI / 2.5;
    mat2 turn = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
    at.xz = turn * (at.xz + vec2(0.075, 0.0));
    normal.xz = turn * normal.xz;
  }
  vec3 up = normalize(base.xyz), ahead = normalize(facing.xyz - up * dot(facing.xyz, up));
  mat3 frame = mat3(cross(up, ahead), up, ahead);
  vec3 world = base.xyz + frame * at * base.w;
#if defined SHADOW
  gl_Position = shadowMatrix[int(draw.x)] * vec4(world, 1.0);
#else
  position = world;
  bool tinted = role >= BODY ? skin.w == float(0xffffff) : role >= TINTED;
  albedoAndSnow = vec4(unpacked(skin.w) * (tinted ? unpacked(model.z) : vec3(1.0)), -1.0);
  if (role == SUMMIT) albedoAndSnow.a = at.y * base.w / spacing + 0.35 * normal.y - mix(0.95, 0.28, sqrt(model.w));
  else if (tinted) albedoAndSnow.a = (normal.y + 0.5 * at.y) * 0.2 - mix(0.4, 0.105, model.w);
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
