// Slats slide shut one after another, each with a strip of the next picture.
uniform float slats = 8.;
// Degrees from upright.
uniform float angle = 12.;

vec4 transition(vec2 uv) {
  vec2 across = vec2(cos(radians(angle)), -sin(radians(angle))), shape = vec2(ratio, 1);
  float count = max(round(slats), 1.), place = (.5 + dot((uv - .5) * shape, across) / dot(shape, abs(across))) * count;
  float own = smoothstep(0., 1., (progress - .45 * floor(place) / count) / .55), within = fract(place);
  float soft = fwidth(place), open = 4. * own * (1. - own);
  vec4 from = getFromColor(uv - across * .05 * own);
  from.rgb *= 1. - .45 * open * exp(-abs(within - own) * 5.);
  // Both edges of a strip are smoothed.
  float cover = clamp((own * (1. + soft) - within) / soft, 0., 1.) * mix(min(within / soft, 1.), 1., own * own);
  return mix(from, getToColor(uv + across * .05 * (1. - own)), cover);
}
