// One triangle that covers the viewport.
out vec2 vInViewport;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.;
  vInViewport = corner * uViewport.zw;
  gl_Position = vec4(corner * 2. - 1., 0, 1);
}
