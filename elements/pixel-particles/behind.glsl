// The picture so far, with the particles behind it.
uniform sampler2D uParticles;
out vec4 fragment;

void main() {
  vec2 up = viewportPixel();
  vec4 front = texelFetch(uSubject, ivec2(up), 0);
  float hidden = front.a;
#ifdef BOX
  hidden = max(hidden, coverageAt((vec2(up.x, uViewport.w - up.y) - uSubjectBox.xy) / uSubjectBox.zw));
#endif
  fragment = front + texelFetch(uParticles, ivec2(up), 0) * (1. - hidden);
}
