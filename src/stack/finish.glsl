// What the earlier stages drew, premultiplied: one texel for each pixel or grid cell.
uniform sampler2D uDrawn;
// The box in those pixels or cells.
uniform vec2 uBox;
out vec4 fragment;

void main() {
  vec2 up = viewportPixel();
  Surface s = blankSurface(vec2(up.x, uViewport.w - up.y), uBox);
  uvDx = vec2(s.texel.x, 0);
  uvDy = vec2(0, s.texel.y);
  runUv(s);
  vec4 drawn = ownTexel(uDrawn, ivec2(up)), color = vec4(drawn.rgb / max(drawn.a, 1e-4), drawn.a);
  runFinish(s, color);
  fragment = premultiply(color);
}
