// Bakes one face of the sky's noise: cloud shapes in red, two tints of nebula in green and blue.
in vec2 point;
out vec4 texel;

const mat3 TURN = mat3(0.0, -1.6, -1.2, 1.6, 0.72, -0.96, 1.2, -0.96, 1.28);

void main() {
  vec3 up = cubePoint(int(draw.x), point * 0.5 + 0.5);
  // Weather is drawn out from east to west, and curled.
  vec3 at = up * vec3(6.0, 11.0, 6.0) + grain(up * 4.0 + 3.0).xyz * 1.7;
  vec3 sum = vec3(0.0), gain = vec3(0.66, 0.55, 0.55), strength = vec3(1.0);
  for (int octave = 0; octave < 6; octave++) {
    sum += grain(at).xyz * strength;
    strength *= gain;
    at = TURN * at + 1.7;
  }
  texel = vec4(0.5 + sum.x * 0.31, 0.4 + 0.4 * sum.yz + 0.7 * grain(up * 1.7).yz, 1.0);
}
