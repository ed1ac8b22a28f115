// An etched surface scatters each point a little way, under a wide soft sheen.
GlassPoint frostedAt(Params p, vec2 css) {
  vec2 at = css * turnOf(p) / (1.7 * p.scale) + p.seed * 9.;
  vec2 scatter = vec2(loopNoise(at, p.turns.z), loopNoise(at.yx + 40., p.turns.w));
  float sheen = .5 + .5 * wave(dot(css * turnOf(p), vec2(.22, .3)) / p.unit + .5 + p.turns.z);
  return GlassPoint(scatter * (1. + p.blurRadius * .8) * p.distortion, .16 * sheen * sheen + .035 * scatter.x, 1.);
}

// Two sets of four crossing waves, the finer riding on the coarser. Light gathers along the lines where they cancel.
GlassPoint waterAt(Params p, vec2 css) {
  const vec4 X = vec4(.95, -.42, -.71, .33), Y = vec4(.26, 1.02, -.58, -1.21);
  float size = p.scale * (40. + .3 * p.unit);
  vec2 at = css * turnOf(p) / size;
  vec4 swell = wave(X * at.x + Y * at.y + p.turns);
  vec2 slope = vec2(dot(swell, X), dot(swell, Y));
  at = at * 1.7 + slope.yx * vec2(.1, -.1);
  vec4 chop = wave(Y * at.x - X * at.y - p.turns.wzyx);
  vec2 net = 1. - min(abs(vec2(chop.x + chop.y + swell.z, chop.z + chop.w + swell.x)) * .55, 1.);
  net *= net;
  net *= net;
  slope += .4 * vec2(dot(chop, Y), -dot(chop, X));
  return GlassPoint(slope * size * .035 * p.distortion, .13 * (net.x + net.y) + .6 * net.x * net.y - .06, 1.);
}

GlassPoint lensAt(Params p, vec2 from, float side, float pixel) {
  float radius = .36 * side * p.scale, away = length(from), share = min(away / radius, 1.);
  float cover = clamp((radius - away) / pixel + .5, 0., 1.);
  // It enlarges the middle, and squeezes what that has pushed out into the rim.
  vec2 shift = from * p.distortion * (1.1 * (1. - sqrt(1. - share * share * .96)) - .72);
  return GlassPoint(shift, rimLightAt(p, from / max(away, 1e-3), radius - away, radius * .3, cover), cover);
}

GlassPoint pillAt(Params p, vec2 from, vec2 reach, float pixel) {
  vec2 past = abs(from) - reach + reach.y * .8;
  float depth = reach.y * .8 - length(max(past, 0.)) - min(max(past.x, past.y), 0.);
  return slabAt(p, sign(from) * normalize(max(past, 1e-3)), depth, reach.y * .6, pixel);
}

GlassPoint patternedAt(Params p, Surface s, float side, float pixel) {
  vec2 css = (s.box - .5) * s.cssSize;
  if (p.frosted) return frostedAt(p, css);
  if (p.water) return waterAt(p, css);
  vec2 from = (s.box - p.focalPoint) * s.cssSize - side * .12 * wave(p.turns.zw) * float(p.speed != 0.);
  if (p.lens) return lensAt(p, from, side, pixel);
  if (p.whole) return GlassPoint(vec2(0), 0., 1.);
  return pillAt(p, from, side * p.scale * vec2(.38, .22), pixel);
}
