uniform sampler2D uCells;
// A cell's size in pixels; then how far the first cell lies up and to the left of the viewport's corner.
uniform vec4 uCell;
out vec4 fragment;

void main() {
  vec2 up = viewportPixel();
  // Cells count from the top left. The nudge settles a pixel whose centre lies on the line between two of them.
  ivec2 cell = ivec2((vec2(up.x, uViewport.w - up.y) + uCell.zw + 1e-3) / uCell.xy);
  fragment = texelFetch(uCells, ivec2(cell.x, textureSize(uCells, 0).y - 1 - cell.y), 0);
}
