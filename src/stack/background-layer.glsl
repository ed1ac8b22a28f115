// The blend modes of CSS, which work on sRGB.
vec3 blended(Params p, vec3 under, vec3 over) {
  int mode = int(p.blend);
  vec3 multiplied = under * over, screened = under + over - multiplied;
  return mode == 0 ? over
    : mode == 1 ? min(under + over, 1.)
    : mode == 2 ? multiplied
    : mode == 3 ? screened
    : mix(2. * multiplied, 2. * screened - 1., step(.5, under));
}

void material(Params p, inout Surface s) {
  vec2 size = sizeOf(p.picture), at = p.box.xy + clamp(s.box * p.box.zw, vec2(.5), p.box.zw - .5);
  vec4 paint = straight(read(p.picture, vec2(at.x, size.y - at.y) / size));
  vec3 under = toSrgb(s.base), over = blended(p, under, paint.rgb);
  if (p.covers) {
    // On another background it has no shape to keep to.
    float alpha = mix(s.alpha, 1., paint.a *= s.inside);
    over = mix(paint.rgb, over, s.alpha);
    paint.a /= max(alpha, 1e-4);
    s.alpha = alpha;
  }
  s.base = toLinear(mix(under, over, paint.a));
}
