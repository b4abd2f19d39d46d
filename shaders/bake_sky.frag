// Bakes one face of the shapes of clouds.
in vec2 point;
out vec4 texel;

const mat3 TURN = mat3(0.0, -1.6, -1.2, 1.6, 0.72, -0.96, 1.2, -0.96, 1.28);

void main() {
  vec3 up = cubePoint(int(draw.x), point * 0.5 + 0.5);
  // Weather is drawn out from east to west, and curled.
  vec3 at = up * vec3(6.0, 11.0, 6.0) + grain(up * 4.0 + 3.0).xyz * 1.7;
  float sum = 0.0, strength = 1.0;
  for (int octave = 0; octave < 6; octave++) {
    sum += grain(at).x * strength;
    strength *= 0.66;
    at = TURN * at + 1.7;
  }
  texel = vec4(0.5 + sum * 0.31);
}
