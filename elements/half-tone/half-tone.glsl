// The characters, 16 to a row, from blank to the heaviest.
uniform sampler2D uGlyphs;
uniform float uGlyphCount;

// One mark of a screen: this point's place in its cell, from -.5 to .5, and the cell's middle in the box.
struct HalfToneCell {
  highp vec2 within, middle;
};

HalfToneCell cellAt(Params p, Surface s, float degrees, vec2 size) {
  float cosine = cos(radians(degrees + p.rotation)), sine = sin(radians(degrees + p.rotation));
  mat2 turn = mat2(cosine, -sine, sine, cosine);
  vec2 within = fract(turn * ((s.box - .5) * s.cssSize) / size) - .5;
  // A line changes along its whole length.
  if (p.lines) within.x = 0.;
  return HalfToneCell(within, s.box - (within * size) * turn / s.cssSize);
}

// The share of the cell at `middle` that ink covers, for a tone that asks for `wanted`.
float coverOf(Params p, Surface s, vec2 middle, float wanted) {
  float cover = mix(p.cmyk ? .4 : p.ascii ? .85 : .66, clamp((wanted - .5) * p.contrast + .5, 0., 1.), p.detail);
#ifdef LABEL
  cover *= 1. - .4 * p.tint;
#endif
  if (!p.rippled) return cover;
  vec2 at = stirred(patternAt(middle, s.cssSize, 1., 0.), p.turns, .1);
  return clamp(cover * (1. + .9 * p.ripple * wave(dot(at, vec2(.5, .7)) - p.turns.w)), 0., 1.);
}

// A round dot of that area. Past the size at which dots touch, it grows on into the corners. `pixel` is in cells.
float dotAt(Params p, vec2 within, float cover, float pixel) {
  float radius = sqrt(cover / 3.1416) + (.145 + pixel) * smoothstep(.75, 1., cover);
  return clamp((radius - length(within)) / pixel + .5, 0., 1.) * min(2. * radius / pixel, 1.);
}

// Four screens at the angles that printers use, each of which filters the light from the paper.
vec3 processInks(Params p, Surface s, float pixel, float rough) {
  const vec4 ANGLES = vec4(15, 75, 0, 45);
  const mat4x3 INKS = mat4x3(0, .7, .96, .96, .1, .58, 1, .92, .05, .13, .11, .15);
  vec3 through = vec3(1);
  for (int i = 0; i < 4; i++) {
    HalfToneCell cell = cellAt(p, s, ANGLES[i], vec2(p.pitch));
    vec4 seen = screenedAt(cell.middle);
    vec3 missing = 1. - straight(seen).rgb;
    // Black takes over from the other three as the shadows deepen, which calms their rosettes.
    float grey = min(missing.r, min(missing.g, missing.b)), black = .9 * grey * smoothstep(0., .75, grey);
    float cover = coverOf(p, s, cell.middle, vec4((missing - black) / (1. - black) * .85, black)[i]) * min(seen.a * 4., 1.);
    through *= mix(vec3(1), INKS[i], dotAt(p, cell.within * (1. + rough), cover, pixel));
  }
  return through;
}

// The print, premultiplied. `shape` is the subject's alpha at this point.
vec4 printAt(Params p, Surface s, float shape) {
  vec4 color;
  float pixel = s.cssSize.x / s.size.x / p.pitch;
  vec4 paperLab = labOf(p.colors, 0.), heaviest = labAt(p.colors, 1.), paper = fromLab(paperLab);
  paper = premultiply(vec4(toSrgb(paper.rgb), paper.a * shape));
  float rough = p.grainy ? p.grain * .4 * loopNoise(s.box * s.cssSize * .6 + p.seed, 0.) : 0.;

  if (p.cmyk) {
    vec3 through = processInks(p, s, pixel, rough);
    // Without paper, the inks are as opaque as they are dark.
    float clear = min(through.r, min(through.g, through.b));
    color = vec4(through - clear, 1. - clear) * (shape - paper.a) + vec4(paper.rgb * through, paper.a);
  } else {
    vec2 size = p.ascii ? max(p.pitch * 1.1, 4.5 * p.scale) * vec2(1, 1.625) : vec2(p.pitch);
    HalfToneCell cell = cellAt(p, s, p.ascii ? 0. : p.lines ? -30. : 45., size);
    vec4 seen = screenedAt(cell.middle);
    vec3 own = straight(seen).rgb;
    // Ink that is lighter than its paper stands for light, and darker ink for shade.
    bool glows = heaviest.x / max(heaviest.a, 1e-4) > mix(.6, paperLab.x, step(.99, paperLab.a));
    float luma = lumaOf(own), peak = max(own.r, max(own.g, own.b));
    float tone = glows ? mix(luma, peak, .5) : 1. - luma;
    // Even the heaviest character leaves most of its cell empty, so the tones are lifted.
    float cover = coverOf(p, s, cell.middle, p.ascii ? pow(max(tone, 0.), .75) : tone * .92) * seen.a;

    float mark;
    if (p.ascii) {
      float glyph = floor(cover * uGlyphCount + .6);
      vec2 place = vec2(mod(glyph, 16.), floor(glyph / 16.)) + .5 + cell.within * .97;
      mark = textureLod(uGlyphs, place / 16., log2(32. * pixel * p.pitch / size.x) - .5).a;
      mark = min(mark * 1.3, 1.) * (1. - abs(rough));
    } else if (p.lines) {
      mark = clamp((cover * (.5 + pixel) - abs(cell.within.y) * (1. + rough)) / pixel, 0., 1.);
    } else mark = dotAt(p, cell.within * (1. + rough), cover, pixel);

    vec4 ink = fromLab(labOf(p.colors, 1. + cover * max(colorCount(p.colors) - 2., 0.)));
    // Small marks make a colour look weaker, so the subject's own is pushed away from the paper.
    vec3 tinted = mix(own, glows ? own / (.12 + .88 * peak) : own * own * .9, p.detail);
    if (glows) tinted += .35 * paperLab.a * pow(1. - min(peak, 1.), 8.);
#ifdef LABEL
    // The marks lie on the box's own paint, and must stand out from it.
    tinted = mix(tinted, vec3(luma < .25), luma < .25 || luma > .8 ? .2 : .34);
#endif
    // On paper the ink keeps to the sheet. On the page, marks stay whole at the subject's edge.
    ink = premultiply(vec4(mix(toSrgb(ink.rgb), tinted, p.tint), ink.a * mark * mix(1., shape, paperLab.a)));
    color = ink + paper * (1. - ink.a / mix(1., max(shape, 1e-4), paperLab.a));
  }
#ifdef LABEL
  // Marks alone would leave a label on the bare page, so the paint stays under them.
  color += pictureAt(s.box) * p.tint * (1. - color.a);
#endif
  return color;
}

void finish(Params p, Surface s, inout vec4 color) {
  color = straight(printAt(p, s, pictureAt(s.box).a));
  if (p.grainy) color.rgb = grained(color.rgb, s.box * s.cssSize, p.grain * .5);
}
