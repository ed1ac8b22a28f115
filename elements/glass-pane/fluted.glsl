// Each rib is a cylindrical lens that squeezes a wider strip into its own width.
GlassPoint patternedAt(Params p, Surface s, float side, float pixel) {
  vec2 css = (s.box - .5) * s.cssSize, across = turnOf(p)[0];
  float width = p.scale * clamp(p.unit / 11., 7., 44.), edge = pixel / width;
  float x = fract(dot(css, across) / width - p.turns.w) * 2. - 1.;
  // The last pixel on each side turns back to meet the next rib, which smooths the seam.
  float seam = min((1. - abs(x)) / (1.5 * edge), 1.), bend = x * (.55 + .45 * x * x) * seam;
  float light = .5 * exp(-18. * (x + .8) * (x + .8)) * seam - .42 * pow(max(x, 0.), 3.) + .06 * (1. - x * x);
  return GlassPoint(across * bend * width * 1.5 * p.distortion, light * .8, 1.);
}
