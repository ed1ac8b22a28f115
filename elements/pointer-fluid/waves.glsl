// The wave equation on a grid. A cell holds its height, how fast that changes, and its slope. The edges reflect.
uniform sampler2D uDye;
// The share of a wave that is left after this pass.
uniform float uKept;

void main() {
  vec2 uv = viewportPixel() / uViewport.zw;
  vec2 here = cellAt(uDye, 0, 0).xy;
  // Filtered reads a third of a cell off along the diagonals weigh the eight neighbours so that rings stay round.
  vec3 off = vec3(1, 1, -1) / (3. * uViewport.zww);
  vec2 upRight = texture(uDye, uv + off.xy).xy;
  vec2 downLeft = texture(uDye, uv - off.xy).xy;
  vec2 downRight = texture(uDye, uv + off.xz).xy;
  vec2 upLeft = texture(uDye, uv - off.xz).xy;
  vec2 bulge = 1.5 * (upRight + downLeft + downRight + upLeft - 4. * here);
  vec2 slope = .75 * (upRight.x - downLeft.x + vec2(1, -1) * (downRight.x - upLeft.x));
  // A little viscosity takes out the waves that are too short for the grid.
  float speed = here.y + .3 * bulge.x + .006 * bulge.y;
  float height = here.x + speed;
  for (int i = 0; i < int(uStrokeCount); i++) {
    Touch touch = touchAt(uv, i);
    // A dip with rings round it, which adds next to no water.
    height -= cos(5.5 * length(touch.offset)) * hill(touch.offset / 1.8) * doseOf(touch) * (touch.drop ? 2.4 : .9);
  }
  fragment = vec4(clamp(vec2(height, speed), -4., 4.), slope) * uKept;
}
