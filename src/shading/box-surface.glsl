// The box as an empty surface: what the finish stage sees of a subject that is not flat.
Surface surfaceAt(vec2 pixel) {
  Surface s = blankSurface(pixel, uBox.zw);
  uvDx = vec2(s.texel.x, 0);
  uvDy = vec2(0, s.texel.y);
  runUv(s);
  return s;
}
