// One triangle that covers the view, behind everything else.
out vec2 point;

void main() {
  point = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  gl_Position = vec4(point, 1.0, 1.0);
}
