// Turns a drawn picture into what an uploaded image would be.
uniform sampler2D uDrawn;
// The part to take: its left, top, width and height in pixels.
uniform vec4 uBox;
out vec4 fragment;

void main() {
  vec2 at = viewportPixel();
#ifdef FLIPPED
  at.y = uViewport.w - at.y;
#endif
  at += uBox.xy;
  fragment = texelFetch(uDrawn, ivec2(at.x, float(textureSize(uDrawn, 0).y) - at.y), 0);
#ifndef SPACE_picture
  fragment.rgb /= max(fragment.a, 1e-4);
#endif
#ifdef SPACE_color
  fragment.rgb = toLinear(fragment.rgb);
#endif
}
