// The picture burns like paper: it browns, chars and glows along an edge that eats its way outwards.
uniform vec3 color = vec3(1, .42, .06);
uniform vec2 center = vec2(.35, .3);

vec4 transition(vec2 uv) {
  vec2 shape = vec2(ratio, 1), at = uv * shape / sqrt(ratio);
  float grain = noise(vec3(at * 34., 5.5));
  float rough = .56 * noise(vec3(at * 3.2, .5)) + .27 * noise(vec3(at * 7.3, 1.5)) + .12 * noise(vec3(at * 16., 3.5)) + .05 * grain;
  float away = length((uv - center) * shape) / length(max(center, 1. - center) * shape);
  // Most of the paper lies in the middle of the range, so the fire hurries through both ends.
  float burnt = mix(.16, .7, progress) + .3 * pow(progress, 12.) - .16 * pow(1. - progress, 12.);
  // Positive where there is still paper.
  float left = .5 * away + .5 * rough - burnt;
  float alight = smoothstep(0., .08, min(progress, 1. - progress)), soft = fwidth(left) + 1e-5;
  vec4 from = getFromColor(uv), to = getToColor(uv);
  from.rgb *= mix(vec3(1), vec3(.62, .4, .2), alight * (1. - smoothstep(.02, .12, left)));
  from.rgb *= 1. - .93 * alight * (1. - smoothstep(.012, .055, left));
  to.rgb *= 1. - .45 * alight * exp(-abs(left) * 22.);
  vec4 result = mix(to, from, smoothstep(-soft, soft, left));
  float flicker = .55 + .9 * noise(vec3(at * 20., progress * 9.));
  float heat = alight * flicker * (1.5 * exp(-abs(left - .002) * 190.) + .35 * exp(-abs(left) * 45.));
  result.rgb += from.a * (color * heat + vec3(.6, .5, .25) * max(heat - .9, 0.));
  return result;
}
