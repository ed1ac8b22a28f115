// The part of the picture that has not left yet.

// The box's left, top, width and height in the viewport's pixels.
uniform vec4 uFrame;
out vec4 fragment;

void main() {
  vec2 up = viewportPixel();
  vec2 at = (vec2(up.x, uViewport.w - up.y) - uFrame.xy) / uFrame.zw;
  fragment = offscreenAt(uPicture, uPictureBox, at, 0.);
  if (fragment.a == 0.) return;
  if (ageOf(ivec2((uPictureBox.xy + at * uPictureBox.zw) / uCells.x)) > 0.) fragment = vec4(0);
}
