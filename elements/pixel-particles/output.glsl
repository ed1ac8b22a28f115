// What sprites and merged shapes have in common on their way out.
out vec4 fragment;

// The pixel or grid cell being drawn. It counts from whole dither tiles before the box's top left, and so is positive.
vec2 ownCell() {
  vec2 up = gl_FragCoord.xy - uViewport.xy;
  return vec2(up.x, uViewport.w - up.y) + ceil(uBox.xy / 8.) * 8. - uBox.xy;
}

// Takes sRGB with straight alpha.
void emit(vec4 color, vec2 cell) {
  if (!SMOOTH || HAS_PALETTE) color = coarsen(color, cell, levels, dither, HAS_PALETTE, palette);
  fragment = vec4(color.rgb, 1) * color.a;
#ifdef ADD
  // Light takes just the alpha of its brightest channel: it adds exactly over black, and still tints white.
  fragment.a = max(fragment.r, max(fragment.g, fragment.b));
#endif
}
