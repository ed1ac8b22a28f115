// The picture softens and runs down in drips, off the next one.
uniform float drips = 9.;

// How far the top edge has sunk at x. It ends below the box.
float sunk(float x) {
  float column = x * ratio * drips / 1.6;
  float lead = .65 * noise(vec3(column, .5, .5)) + .35 * noise(vec3(column * 2.3, 7.5, .5));
  return progress * progress * (1.08 + 1.3 * lead * lead) + .2 * progress * lead;
}

vec4 transition(vec2 uv) {
  float edge = 1. - sunk(uv.x), slope = (sunk(uv.x + .002) - sunk(uv.x - .002)) / (.004 * ratio);
  // The distance above the edge, in heights of the box.
  float above = (uv.y - edge) / sqrt(1. + slope * slope), begun = smoothstep(0., .12, progress);
  // What is lower down has moved less, so the picture sags before it goes.
  vec4 from = getFromColor(vec2(uv.x, uv.y + (1. - edge) * mix(.35, 1., clamp(uv.y / max(edge, .01), 0., 1.))));
  from.rgb += (from.a - from.rgb) * .3 * begun * exp(-abs(above + .006) * 130.);
  vec4 to = getToColor(uv);
  to.rgb *= 1. - .4 * exp(-max(above, 0.) * 18.) * (1. - progress * progress);
  return mix(from, to, max(smoothstep(0., fwidth(uv.y), above), smoothstep(.96, 1., progress)));
}
