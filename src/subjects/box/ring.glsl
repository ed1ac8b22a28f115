// Eight triangles that cover the viewport but for the middle of the box, from `uHollow` pixels inside its edge.
uniform vec4 uBox;
uniform float uHollow;
out vec2 vInViewport;

void main() {
  // Each side is a quad between two corners, from the outside in.
  int side = gl_VertexID / 6, vertex = int[](0, 1, 2, 2, 1, 3)[gl_VertexID % 6], corner = (side + vertex / 2) % 4;
  vec2 far = vec2(corner == 1 || corner == 2, corner > 1);
  vec2 inset = min(vec2(uHollow), uBox.zw / 2.);
  vec2 at = vertex % 2 == 0 ? far * uViewport.zw : uBox.xy + mix(inset, uBox.zw - inset, far);
  vInViewport = vec2(at.x, uViewport.w - at.y);
  gl_Position = vec4(vInViewport / uViewport.zw * 2. - 1., 0, 1);
}
