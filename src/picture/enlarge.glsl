uniform sampler2D uCells;
// A cell's size in pixels, and the number of rows.
uniform vec3 uCell;
out vec4 fragment;

void main() {
  vec2 up = viewportPixel();
  // Cells count from the top left. The nudge settles a pixel whose centre lies on the line between two of them.
  vec2 cell = floor((vec2(up.x, uViewport.w - up.y) + 1e-3) / uCell.xy);
  fragment = texelFetch(uCells, ivec2(cell.x, uCell.z - 1. - cell.y), 0);
}
