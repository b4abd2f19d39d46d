in vec3 position;
in vec4 air;
out vec4 screen;

void main() {
  screen = vec4(continuousGround(position, pixel * distance(position, eye), air), 1.0);
}
