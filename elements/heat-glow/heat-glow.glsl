// The currents at a point, each from -1 to 1: x is the pulse that rises through the shape, and y drifts across it.
vec2 currentsAt(Params p, Surface s) {
  vec2 at = patternAt(s.box, s.cssSize, p.scale, p.rotation);
#ifdef LABEL
  // Narrow currents would make lumps in the glow along a straight edge.
  at *= .55;
#endif
  at = stirred(at, p.turns, p.smoke ? mix(.13, .2, p.curl) : .12);
  if (p.smoke) at = stirred(at * mix(.9, 1.6, p.curl), p.turns.zwxy, mix(.07, .17, p.curl));
  return wave(vec2(at.y * .85 + at.x * .2, at.x * .7) + p.turns.wy);
}

// The heat in the shape, from 0 to 1. `edge` is 1 at its outline and 0 deep inside.
float innerHeat(Params p, vec2 currents, float edge, float luma) {
  float flow = p.smoke ? .34 * currents.x + .12 * currents.y + .16 * edge : (.34 - .12 * edge) * currents.x + .1 * currents.y + .36 * edge - .17;
  return .1 + p.innerGlow + flow * (1. - .7 * p.detail) + (luma - .55) * p.detail * 1.2;
}

// A model is heated part by part, and its form counts as its outline. A flat subject waits for the finish stage.
void emit(Params p, inout Surface s) {
  float edge = length(facingOf(s).xy);
  s.emission += rampAt(p.colors, innerHeat(p, currentsAt(p, s), edge * edge * 1.2, lumaOf(toSrgb(s.color)))).rgb;
  s.color = vec3(0);
}

void finish(Params p, Surface s, inout vec4 color) {
  vec4 whole = pictureAt(s.box), own = whole;
  if (p.grounded) own = premultiply(figureOf(straight(whole).rgb, p.ground)) * whole.a;
  vec2 currents = currentsAt(p, s), from = s.box;
  // Smoke has come from lower down, by a crooked way.
  if (p.smoke) from += (currents.yx * vec2(.3, .25) + vec2(0, .22)) * p.drift / s.cssSize;
  vec4 around = farHeatAt(from);
  float near = nearHeatAt(s.box).a, far = around.a, luma = lumaOf(straight(own).rgb);

  // Thin strokes give off little, so faint heat counts for more.
  float aura = far / (far + .22) * 1.3;
  float fold = abs(currents.x + .4 * currents.y) / 1.4, veil = 1. - fold * mix(fold, 1., p.curl);
#ifdef LETTERING
  // A short word has room for one fold, which alone would be a stray wisp.
  veil = mix(.75, veil, .15 + .85 * p.curl);
#endif
  float smoke = aura * (.1 + mix(.3, .5, p.curl) * veil * veil) + .32 * near * (1. - p.curl);
  float outer = 2. * p.outerGlow * (p.smoke ? smoke : aura * (.27 + .12 * currents.x) + near * (.34 + .2 * currents.x));
  // Glow that filled the slots of a figure would close them.
  if (p.figure) outer *= 1. - .6 * smoothstep(.35, .65, far);
  vec2 past = (abs(s.box - .5) - .5) * s.cssSize;
  float haze = smoothstep(0., p.smoke ? .5 : .3, outer) * clamp((p.margin - max(past.x, past.y)) / (.15 * p.reach), 0., 1.);

  float inner = innerHeat(p, currents, min(2. - 1.3 * near - .7 * far, 1.2), luma);
  // A logo's marks stand out from the paint round them, as far as `detail` does not show them already.
  float mark = (luma - lumaOf(straight(around).rgb)) * min(7. * p.detail, 1.) * (1. - p.detail) * smoothstep(.05, .2, far);
  inner = mix(inner, mark > 0. ? 1. : .05, .85 * min(2.2 * abs(mark), 1.));
  inner = mix(p.heats.x, p.heats.y, inner);
  float alpha = mix(haze, 1., own.a), share = own.a / max(alpha, 1e-4);
  vec4 heat = mix(heatColor(outer), p.solid ? vec4(straight(own).rgb, 1) : heatColor(inner), share);
  vec3 srgb = heat.rgb;
  // Pale smoke would lose a logo in a pale ground.
  if (p.grounded && p.smoke) srgb = mix(srgb, straight(own).rgb, .4 * share);
#ifdef LABEL
  // A box burns at its edge, and keeps its paint in the middle.
  srgb = mix(srgb, straight(own).rgb, share * smoothstep(.5, .2 * p.reach, edgeAt(s.uv)));
#endif
  color = vec4(p.grainy ? grained(srgb, s.box * s.cssSize, p.grain) : srgb, alpha * heat.a);
  if (p.grounded) color = straight(premultiply(color) + vec4(p.ground, 1) * whole.a * (1. - color.a));
}
