// The ground under the marks, as a mesh of 12 by 12 squares. It is smooth, so its colour is worked out at the corners.
out vec4 vColor;
out vec2 vPixel;

void main() {
  int square = gl_VertexID / 6, vertex = gl_VertexID - 6 * square;
  vec2 corner = vec2(square % 12 + (0x32 >> vertex & 1), square / 12 + (0x2c >> vertex & 1)) / 6. - 1.;
  vec2 offset = corner * uViewport.zw * .5;
  float near = nearness(mix(focus, offset.x * uAxis + offset.y * vec2(uAxis.y, -uAxis.x), .6));
  vec4 color = fromLab(mix(ground(), ink(0.), .26 * glow * near * ground().a));
  vColor = vec4(toSrgb(color.rgb), 1) * color.a;
  vPixel = offset + uViewport.zw * .5;
  gl_Position = vec4(corner, 0, 1);
}
