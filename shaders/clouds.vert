// The shell of clouds: one patch for each face of the cube.
layout(location = 0) in vec2 node;
out vec3 position;

void main() {
  position = cubePoint(gl_InstanceID, clamp(node, 0.0, 1.0)) * cloudRadius;
  gl_Position = viewProjection * vec4(position, 1.0);
}
