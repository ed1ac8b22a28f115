// Notes where each particle is, or its colour, as the start of a new flight.
out vec4 fragment;

void main() {
  ivec2 texel = ivec2(viewportPixel());
  vec4 home;
  vec4 color;
  fly(texel.y * COLUMNS + texel.x, home, color);
  fragment = REMEMBERED;
}
