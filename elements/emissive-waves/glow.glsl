vec3 tintOf(Params p, vec3 glow) {
  int type = p.hasTintTypeMap ? pickOf(p.tintTypeMap, 3.) : p.tintType;
  float phase = cycles(p.tintCount, p.tintLoop, p.tintMask.g) + p.tintOffset * p.tintMask.b;
  vec4 tint = type == 0 ? readRow(p.tintAMap, phase) * p.tintAColor
    : type == 1 ? readRow(p.tintBMap, phase) * p.tintBColor
    : readRow(p.tintCMap, phase) * p.tintCColor;
  return mix(glow, brightest(glow) * tint.rgb, p.tintAmount * p.tintMask.r);
}

// Adds to a colour's HSV hue, which keeps its largest and smallest channel.
vec3 turnHue(vec3 color, float turns) {
  float high = brightest(color), range = chromaOf(color);
  if (range <= 0.) return color;
  vec3 sixths = (color.gbr - color.brg) / range + vec3(0, 2, 4);
  float hue = high == color.r ? sixths.r : high == color.g ? sixths.g : sixths.b;
  vec3 around = mod(vec3(5, 3, 1) + hue + 6. * turns, 6.);
  return high - range * clamp(min(around, 4. - around), 0., 1.);
}

// The position along the route (R, and G at a crossing), and how far this point is on it (B).
vec3 routeOf(Params p, Surface s) {
#ifdef SUBJECT_BOX
  // The halo runs a little behind the line, which rounds the head of a pulse.
  if (p.along) return vec3(vec2(alongAt(s.uv) + .8 * abs(edgeAt(s.uv) - p.lineWidth / 2.) / alongLength()), 1);
#elif defined(ALONG)
  if (p.along) return vec3(vec2(alongAt(s.uv)), 1);
#endif
  // A sweep starts and ends outside the line's halo, which it would otherwise reach from the far side.
  if (p.swept) return vec3(vec2(p.onLine ? .2 + .6 * sweepAt(p, s) : sweepAt(p, s)), 1);
  // An automatic map belongs to the picture, and moves with it.
  Map map = p.traceMap;
  if (p.automatic) map.uv = s.baseUv;
  return routeAt(map);
}

// Fades what is not lit.
void dimUnlit(Params p, inout Surface s, float inlay) {
  // Light that has the art's own hue needs a darker ground, and a brand's colours would wash out on a white page.
  float darkens = p.borrows && p.spares ? p.artHue * colorfulOf(s.base) : 0., dim = p.dim * (1. - .5 * darkens) * (p.spares ? 1. - inlay : 1.);
  s.color *= toLinear(vec3(1. - dim));
  if (!p.fades) return;
  // A flat subject fades into the page, light or dark. The page blends in sRGB, so the colour is made up for there.
  vec3 shown = toSrgb(s.color + s.emission);
  float opacity = max(mix(1. - dim, 1., max(brightest(toSrgb(s.emission)), darkens)), 1e-3);
  s.alpha *= opacity;
  s.color = toLinear(shown / opacity) - min(s.emission, 1.);
}

// A line round the subject, `level` bright.
void drawLine(Params p, inout Surface s, vec3 light, float level) {
  float pixel = cssPixel(s), depth = 0.;
#if defined(SUBJECT_BOX)
  depth = edgeAt(s.uv);
#elif defined(RELIEF)
  depth = reliefAt(s.uv).z / uvDy.y * pixel + p.lineWidth;
#endif
  vec3 line = lineAt(p, s, depth, pixel) * min(level * (2. - level) * p.color.a * p.intensity, 1.);
  // A white core would be lost on a white box.
  float pale = p.onLine ? min(-brightest(-s.base), 1.) : 0.;
  // A sweep crosses a box's face too.
  float face = p.swept && p.onLine ? .4 * level * s.inside : 0.;
  layLight(s, mix(light, overexposed(light), line.z * level * p.core * (1. - .75 * pale)), max(max(line.x, line.y), face));
}

void emit(Params p, inout Surface s) {
  // The share of the light on the subject, and in the part of the pixel that the subject leaves empty.
  vec2 shares = vec2(1, p.hasGlowMap || !p.onSubject);
  float level = p.blinking ? blinkOf(p) : 1., pulse = 1.;
  if (p.traced) {
    vec3 route = routeOf(p, s);
    pulse = p.automatic && route.b == 0. ? 0. : traceOf(p, route);
    // A route that traces the subject's own outline must not spill past it by a rounding error.
    float beyond = route.b - s.alpha - (s.alpha > 0. ? .01 : 0.);
    if (!p.hasGlowMap && !p.automatic && !p.swept && !p.along) {
      shares = clamp(vec2(route.b, beyond) / max(vec2(s.alpha, 1. - s.alpha), 1e-4), 0., 1.);
    }
  }
  level *= pulse;

  vec3 light = p.tailed ? mix(p.tailColor.rgb, p.color.rgb, pulse * pulse * pulse) : p.color.rgb;
  light *= p.glowMap.rgb * p.glowMap.a;
  if (p.tinted) light = tintOf(p, light);
  if (p.hueShifted) light = turnHue(light, cycles(p.hueCount, p.hueLoop, p.hueShiftMask.r));
  vec3 given = light;
  Catch caught = catchOf(p, s, pulse);
  if (p.borrows) light = mix(light, artLight(p, s, caught, light), p.artHue);

  // Dark letters mean a light page, from which a bright light would erase them.
  float inked = p.lettered && p.deepens ? 1. - sqrt(min(brightest(s.base), 1.)) : 0.;
  light *= mix(1., min(.26 / max(dot(light, vec3(.2126, .7152, .0722)) * p.intensity, 1e-3), 1.), inked);

  if (!p.onLine) {
    if (p.gathered) {
      // A model's own lamps sink between pulses, or one that is at full brightness would show none.
      if (p.emissive) s.emission *= 1. - .85 * p.gather * (1. - level);
      level *= mix(1., caught.share, p.gather);
    }
    vec3 glow = light * p.color.a * p.intensity;
    s.emission += glow * level * shares.x;
    s.spill += glow * level * shares.y * s.inside;
    float lit = mix(min(brightest(glow), 1.), 1., inked) * level * shares.x;
    s.color *= 1. - p.cover * lit;
    // White gives way sooner, because the eye sees a little of it in a colour as much.
    if (p.gathered) s.color *= 1. - p.gather * p.cover * lit * min(-brightest(-s.base), 1.);
    if (p.dimmed) dimUnlit(p, s, caught.inlay);
    // Bloom would wash dark letters out too, so most of their light is colour.
    s.color += .8 * inked * glow * level;
    s.emission -= .8 * inked * glow * level;
    // Heat is added to the colour and not to the emission, so that bloom keeps the pure hue. Light shows on bright art
    // of its own hue by this alone.
    if (p.borrows) {
      float alike = p.artHue * brightest(s.base) * colorfulOf(s.base);
      s.color += max(overexposed(light) - light, 0.) * lit * sqrt(lit) * alike * (p.cored ? .4 : 1.);
    }
    if (p.cored) s.color += mix(overexposed(light), vec3(1), .6) * p.core * (1. - .65 * inked) * tubeOf(p, s) * min(lit * lit * 1.5, 1.);
  }
  // Arcs leave the subject, so they take one colour all the way round. They never go out.
  if (p.lined) drawLine(p, s, given, !p.onLine ? 1. : p.crackling ? mix(.75, 1., level) : level);
}
