/*part extras*/
// A flat map worked out pixel by pixel, so nothing can streak across its edge or tear at a pole.
in vec2 point;
out vec4 screen;

void main() {
  vec2 angles = mapAnglesAt(point);
  float lon = angles.x + map.x;
  vec3 up = vec3(cos(angles.y) * sin(lon), sin(angles.y), cos(angles.y) * cos(lon));
  vec3 shown = withGraticule(continuousGround(up, pixel, vec4(0.0)), angles);
  float inside = clamp((PI - abs(angles.x)) / pixel + 1.0, 0.0, 1.0);
  screen = vec4(shown, 1.0) * inside + vec4(0.024, 0.032, 0.06, 1.0) * (stars * (1.0 - inside));
}
/*end*/
