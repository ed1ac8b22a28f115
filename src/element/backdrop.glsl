uniform sampler2D uBehind;
// The background's box in that texture, in pixels; and this tag's box as fractions of the background's.
uniform vec4 uBehindBox, uPart;
out vec4 fragment;

void main() {
  vec2 at = viewportPixel() / uViewport.zw;
  fragment = offscreenAt(uBehind, uBehindBox, uPart.xy + vec2(at.x, 1. - at.y) * uPart.zw, 0.);
}
