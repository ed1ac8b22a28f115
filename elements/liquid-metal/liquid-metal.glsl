// The brightness of the studio that the metal mirrors, for three channels at once. It repeats with each turn: a sky
// with one cloud, a sharp horizon, and then a dark floor with one strip of light. `blur` is in turns.
vec3 studioAt(Params p, vec3 turns, float blur) {
  vec3 at = fract(turns);
  vec3 sky = mix(vec3(.72), vec3(1), smoothstep(.1, .42, at)) - .55 * (1. - smoothstep(0., .11, abs(at - .11))) * .11 / (.11 + blur);
  vec3 ground = .02 + .7 * smoothstep(.52, 1., at) + .55 * (1. - smoothstep(0., .035 + blur, abs(at - .68))) * .035 / (.035 + blur);
  // Bands that are finer than the pixels fade to their average.
  return mix(mix(sky, ground, smoothstep(-blur, blur, at - .5)), vec3(.55), smoothstep(.06, .4, blur));
}

// A plainer studio, for shapes that are too small for that one: a wide light whose edge falls into shadow, and a dimmer one.
vec3 softboxAt(Params p, vec3 turns, float blur) {
  vec3 at = fract(turns), lit = mix(vec3(.3), vec3(1), smoothstep(0., .36, at));
  vec3 shade = .3 * smoothstep(.47, .9, at) + .55 * (1. - smoothstep(0., .19, abs(at - .8)));
  return mix(lit, shade, smoothstep(-blur, blur, at - .5));
}

// What a model or a photo mirrors. A curved surface sees farther round the studio, so the bands follow its form.
vec3 seenOnBody(Params p, Surface s, vec3 facing, float luma) {
  float steep = 1. - abs(facing.z);
  vec2 at = patternAt(s.box + facing.xy * .27 * p.scale * sqrt(s.cssSize.yx / s.cssSize), s.cssSize, p.scale, p.rotation);
  at = stirred(at, p.turns, .2 * p.distortion);
  float turns = dot(at, vec2(.65, 1.55)) + .35 * steep * steep + .22 * p.detail * luma - p.turns.w;
  float blur = fwidth(turns) * .7 + .004 + .16 * p.softness * p.softness;
  vec3 seen = studioAt(p, turns + vec3(-1, 0, 1) * p.fringe * (.03 + .3 * blur), blur);
  // At a grazing angle it mirrors a grey, lighter for a light subject, which draws its outline on the page.
  return mix(seen, vec3(.14 + .3 * luma - .14 * facing.y), smoothstep(.25, .75, steep) * .8);
}

// What text, a logo or a rim mirrors: broad bands, `span` CSS pixels apart, that run on from one stroke to the next.
// `bend` shifts them, in turns.
vec3 seenOnFigure(Params p, Surface s, float bend) {
  vec2 at = patternAt(.5 + (s.uv - .5) * subjectSize / p.span, vec2(1), p.scale, p.rotation);
  at = stirred(at * .75, p.turns, .2 * p.distortion) / .75;
  float turns = dot(at, vec2(.55, .95)) + bend - p.turns.w;
  float blur = fwidth(turns) + 1.6 / p.span + .012 + .2 * p.softness * p.softness;
  return softboxAt(p, turns + vec3(-1, 0, 1) * p.fringe * (.012 + .45 * blur), min(blur, .3));
}

vec3 metalOf(Params p, vec3 seen, vec3 own) {
  vec3 metal = toSrgb(rampAt(p.colors, seen.g).rgb) + (seen - seen.g) * .9;
  return toLinear(clamp(metal * mix(vec3(1), mix(own * 1.15, vec3(1), pow(seen.g, 6.) * .7), p.tint), 0., 1.));
}

// A round wire in the place of a box's border. The face keeps its paint.
void layRim(Params p, inout Surface s, vec3 own) {
  vec3 edge = outlineAt(s.uv).xyz;
  float pixel = s.cssSize.x / s.size.x, across = clamp(1. - 2. * edge.z / p.rimWidth, -1., 1.);
  vec3 seen = seenOnFigure(p, s, .05 * across * (edge.y + .5 * edge.x));
  seen = mix(vec3(p.range.x), vec3(p.range.y), seen) - .1 * across * edge.y;
  float cover = clamp((p.rimWidth - edge.z) / pixel + .5, 0., 1.);
  // The wire throws a hairline of shadow on the face.
  s.base *= 1. - .3 * clamp((p.rimWidth + 1. - edge.z) / pixel + .5, 0., 1.);
  float alpha = mix(s.alpha, s.inside, cover);
  s.base = mix(s.base, metalOf(p, clamp(seen, 0., 1.), mix(own, vec3(1), .25)), cover * s.inside / max(alpha, 1e-4));
  s.alpha = alpha;
}

void material(Params p, inout Surface s) {
  vec3 facing = facingOf(s), own = toSrgb(s.base), seen;
  float luma = lumaOf(own);
  if (p.rimmed) {
    layRim(p, s, own);
    return;
  }
  if (p.figure) {
    // A thick part bends the bands round its form. A thin stroke has no room for that, and only its edge catches light.
    float thickness = reliefAt(s.baseUv).w * subjectSize.y, steep = dot(facing.xy, facing.xy);
    seen = seenOnFigure(p, s, p.rounded * (1.1 * thickness / p.span + .07 * dot(facing.xy, vec2(.5, .85))));
    seen = mix(seen, vec3(.5 - .42 * dot(facing.xy, vec2(.5, .85))), .55 * p.rounded * steep * steep);
    // Where the page is not known, text is taken to be its opposite.
    vec2 range = p.guesses ? mix(vec2(0, .62), vec2(.36, 1), step(.5, luma)) : p.range;
    // Dyed metal is deep in its shadows, and never black.
    seen = mix(vec3(max(range.x, .26 * p.tint)), vec3(range.y), seen);
  } else seen = seenOnBody(p, s, facing, luma);
  seen = mix(seen, luma * (.7 + .7 * seen) + .15 * seen, p.detail * p.detail);
  // A logo's light marks are polished, and its dark ones engraved.
  float mark = markOf(s, luma) * min(4. * p.detail, 1.) * (1. - p.detail);
  seen = mix(seen, mark > 0. ? .86 + .14 * seen : .22 * seen, smoothstep(.04, mark > 0. ? .3 : .2, abs(mark)));
  // Dye shows on no metal that is black.
  s.base = metalOf(p, seen, p.figure ? max(own, .45 - luma) : own);
}

// Reflections are their own light, so a model's lamp shades them only a little.
void light(Params p, inout Surface s) {
  s.color = mix(s.color, s.base, .85);
}
