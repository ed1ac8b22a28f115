// One pass over the box. `surfaceAt()` is the subject's; FINISH runs the finish stages that belong to this pass.
out vec4 fragment;

void main() {
  vec2 up = viewportPixel(), pixel = vec2(up.x, uViewport.w - up.y) - uBox.xy;
  // The box may cut a grid's last cells short of their centres.
  pixel = mix(pixel, min(pixel, uBox.zw - uScreenPixel / 2.), lessThan(pixel - .5, uBox.zw));
  // In a later pass, the compiler keeps only as much of the surface as the finish stages read.
  Surface s = surfaceAt(pixel);
#if defined(SO_FAR) && defined(MATCHED)
  vec4 color = straight(texelFetch(uSoFar, ivec2(up), 0));
#elif defined(SO_FAR)
  vec4 color = straight(pictureAt((floor(s.box * uSoFarBox.zw + 1e-3) + .5) / uSoFarBox.zw));
#else
  vec4 color = encode(s);
  #ifdef OVERLAY
  color = overlay(s, color);
  #endif
#endif
#ifdef GLOW
  if (uGlow) {
    fragment = vec4(mix(s.spill, s.emission, s.alpha), s.alpha);
    return;
  }
#endif
  FINISH
  fragment = premultiply(color);
}
