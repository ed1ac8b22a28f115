// What the glass does at one point.
struct GlassPoint {
  highp vec2 shift;   // to the point that shows here, in CSS pixels
  highp float light;  // a highlight above 0, a shadow below
  highp float cover;  // 1 on the glass, and 0 beside it
};

// Turns a direction of the pattern into one of the box.
mat2 turnOf(Params p) {
  float cosine = cos(radians(p.rotation)), sine = sin(radians(p.rotation));
  return mat2(cosine, sine, -sine, cosine);
}

// Each rib is a cylindrical lens that squeezes a wider strip into its own width.
GlassPoint flutedAt(Params p, vec2 css, float pixel) {
  vec2 across = turnOf(p)[0];
  float width = p.scale * clamp(p.unit / 11., 7., 44.), edge = pixel / width;
  float x = fract(dot(css, across) / width - p.turns.w) * 2. - 1.;
  // The last pixel on each side turns back to meet the next rib, which smooths the seam.
  float seam = min((1. - abs(x)) / (1.5 * edge), 1.), bend = x * (.55 + .45 * x * x) * seam;
  float light = .5 * exp(-18. * (x + .8) * (x + .8)) * seam - .42 * pow(max(x, 0.), 3.) + .06 * (1. - x * x);
  return GlassPoint(across * bend * width * 1.5 * p.distortion, light * .8, 1.);
}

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

// The highlights of a rounded rim, `depth` CSS pixels in from the edge: a line of light that faces the lamp at the top
// left, its echo opposite, and a soft shadow outside.
float rimLightAt(Params p, vec2 outwards, float depth, float rim, float cover) {
  float facing = dot(outwards, turnOf(p) * vec2(-.6, -.8)), lit = facing * facing * (facing > 0. ? 1. : .6);
  float inner = clamp(1. - depth / rim, 0., 1.), shadow = -.3 * exp(min(depth, 0.) / (.35 * rim)) * (.6 - .4 * facing);
  return mix(shadow, (.22 + .95 * lit) * (1. - smoothstep(.4, 2.2, depth)) + inner * inner * inner * (.5 * lit - .14), cover);
}

GlassPoint lensAt(Params p, vec2 from, float side, float pixel) {
  float radius = .36 * side * p.scale, away = length(from), share = min(away / radius, 1.);
  float cover = clamp((radius - away) / pixel + .5, 0., 1.);
  // It enlarges the middle, and squeezes what that has pushed out into the rim.
  vec2 shift = from * p.distortion * (1.1 * (1. - sqrt(1. - share * share * .96)) - .72);
  return GlassPoint(shift, rimLightAt(p, from / max(away, 1e-3), radius - away, radius * .3, cover), cover);
}

// A slab with a flat middle. Its rim shows what lies farther in, ever more steeply towards the edge.
GlassPoint slabAt(Params p, vec2 outwards, float depth, float rim, float pixel) {
  float steep = clamp(1. - depth / rim, 0., 1.), cover = clamp(depth / pixel + .5, 0., 1.);
  vec2 shift = -outwards * rim * 1.9 * p.distortion * (1. - sqrt(1. - steep * steep * .97));
  return GlassPoint(shift, rimLightAt(p, outwards, depth, rim, cover), cover);
}

GlassPoint pillAt(Params p, vec2 from, vec2 reach, float pixel) {
  vec2 past = abs(from) - reach + reach.y * .8;
  float depth = reach.y * .8 - length(max(past, 0.)) - min(max(past.x, past.y), 0.);
  return slabAt(p, sign(from) * normalize(max(past, 1e-3)), depth, reach.y * .6, pixel);
}

GlassPoint patternedAt(Params p, Surface s, float side, float pixel) {
  vec2 css = (s.box - .5) * s.cssSize;
  if (p.fluted) return flutedAt(p, css, pixel);
  if (p.frosted) return frostedAt(p, css);
  if (p.water) return waterAt(p, css);
  vec2 from = (s.box - p.focalPoint) * s.cssSize - side * .12 * wave(p.turns.zw) * float(p.speed != 0.);
  if (p.lens) return lensAt(p, from, side, pixel);
  if (p.whole) return GlassPoint(vec2(0), 0., 1.);
  return pillAt(p, from, side * p.scale * vec2(.38, .22), pixel);
}

GlassPoint glassAt(Params p, Surface s) {
  float pixel = s.cssSize.x / s.size.x, side = min(s.cssSize.x, s.cssSize.y);
  GlassPoint glass = patternedAt(p, s, side, pixel);
#ifdef SUBJECT_BOX
  // A box of any pattern has a polished edge. Only liquid glass has a wide rim.
  vec3 edge = outlineAt(s.uv).xyz;
  GlassPoint slab = slabAt(p, edge.xy, max(edge.z, .5), min(p.liquid ? 28. * p.scale : 5., side * .4), 1e-3);
  glass.shift += slab.shift;
  glass.light += slab.light;
#endif
  return glass;
}

vec4 seenAt(Params p, Surface s, vec2 shift) {
  vec2 at = s.box + shift / s.cssSize, last = .5 - .5 / s.size;
  // Past a photo's edge it shows a mirror image.
  if (p.framed && s.box == clamp(s.box, 0., 1.)) at = .5 + clamp(2. * clamp(at - .5, -.5, .5) - (at - .5), -last, last);
  return p.prepared ? behindAt(at) : pictureAt(at);
}

void finish(Params p, Surface s, inout vec4 color) {
  GlassPoint glass = glassAt(p, s);
  vec4 seen = seenAt(p, s, glass.shift);
  if (p.split) seen = fringed(seenAt(p, s, glass.shift * (1. - .3 * p.fringe)), seen, seenAt(p, s, glass.shift * (1. + .3 * p.fringe)));
  if (p.lens || p.liquid && !p.whole) seen = mix(p.panel ? behindAt(s.box) : pictureAt(s.box), seen, glass.cover);
  // A box keeps its outline. On a panel, the box's own paint lies over what is behind.
  if (p.whole) {
    vec4 paint = pictureAt(s.box);
    seen = p.panel ? paint + seen * (s.inside - paint.a) : premultiply(vec4(straight(seen + paint * .05).rgb, paint.a));
  }
  color = straight(seen);
  color.rgb = mix(color.rgb, p.dye.rgb, p.dye.a * glass.cover);

  float light = clamp(glass.light * p.shine * 1.4, -1., 1.);
  color.rgb += light * (light > 0. ? 1. - color.rgb * .85 : color.rgb);
  // A lens or a slab is a thing in itself, so its rim shows where there is nothing behind it.
  if ((p.lens || p.liquid) && !p.framed) {
    float rim = abs(light) * (1. - color.a) * glass.cover * .7;
    color = straight(premultiply(color) + vec4(.62, .66, .74, 1) * rim);
  }
  if (p.grainy) color.rgb = grained(color.rgb, s.box * s.cssSize, p.grain * glass.cover);
}
