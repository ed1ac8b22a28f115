// The brightness of the studio that the metal mirrors, for three channels at once. It repeats with each turn: a sky
// with one cloud, a sharp horizon, and then a dark floor with one strip of light. `blur` is in turns.
vec3 studioAt(Params p, vec3 turns, float blur) {
  vec3 at = fract(turns);
  vec3 sky = mix(vec3(.72), vec3(1), smoothstep(.1, .42, at)) - .55 * (1. - smoothstep(0., .11, abs(at - .11))) * .11 / (.11 + blur);
  vec3 ground = .02 + .7 * smoothstep(.52, 1., at) + .55 * (1. - smoothstep(0., .035 + blur, abs(at - .68))) * .035 / (.035 + blur);
  // Bands that are finer than the pixels fade to their average.
  return mix(mix(sky, ground, smoothstep(-blur, blur, at - .5)), vec3(.55), smoothstep(.06, .4, blur));
}

void material(Params p, inout Surface s) {
  vec3 facing = facingOf(s), own = toSrgb(s.base);
  float steep = 1. - abs(facing.z), luma = lumaOf(own);
  // A curved surface sees farther round the studio, so the bands follow its form.
  vec2 at = patternAt(s.box + facing.xy * .27 * p.scale * sqrt(s.cssSize.yx / s.cssSize), s.cssSize, p.scale, p.rotation);
  at = stirred(at, p.turns, .2 * p.distortion);
  float turns = dot(at, vec2(.65, 1.55)) + .35 * steep * steep + .22 * p.detail * luma - p.turns.w;

  float blur = fwidth(turns) * .7 + .004 + .16 * p.softness * p.softness;
  vec3 seen = studioAt(p, turns + vec3(-1, 0, 1) * p.fringe * (.03 + .3 * blur), blur);
  // At a grazing angle it mirrors a grey, lighter for a light subject, which draws its outline on the page.
  seen = mix(seen, vec3(.14 + .3 * luma - .14 * facing.y), smoothstep(.25, .75, steep) * .8);
  seen = mix(seen, luma * (.7 + .7 * seen) + .15 * seen, p.detail * p.detail);
  // A logo's light marks are polished, and its dark ones engraved.
  float mark = markOf(s, luma) * min(4. * p.detail, 1.) * (1. - p.detail);
  seen = mix(seen, mark > 0. ? .86 + .14 * seen : .22 * seen, smoothstep(0., mark > 0. ? .3 : .15, abs(mark)));
#ifdef LABEL
  // A dark box has a light label, which no reflection may outshine.
  seen *= mix(.66, 1., max(smoothstep(.1, .3, abs(luma - .35)), steep));
#endif
  vec3 metal = toSrgb(rampAt(p.colors, seen.g).rgb) + (seen - seen.g) * .9;
  s.base = toLinear(clamp(metal * mix(vec3(1), mix(own * 1.15, vec3(1), pow(seen.g, 6.) * .7), p.tint), 0., 1.));
}

// Reflections are their own light, so a model's lamp shades them only a little.
void light(Params p, inout Surface s) {
  s.color = mix(s.color, s.base, .85);
}
