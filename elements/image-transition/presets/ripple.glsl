// A drop falls on water. Its waves bend and light both pictures, and leave the next one behind them.
uniform vec2 center = vec2(.5);
uniform float strength = 1.;

// How deep the train of waves is, as a share of the way to the farthest corner.
const float TRAIN = .7;

vec4 transition(vec2 uv) {
  vec2 shape = vec2(ratio, 1), offset = (uv - center) * shape;
  float reach = length(max(center, 1. - center) * shape), away = length(offset) / reach;
  // 0 at the front of the train, and 1 at its tail.
  float behind = clamp((progress * (1. + TRAIN) - away) / TRAIN, 0., 1.);
  float swell = sin(3.1416 * behind), height = strength * swell * swell * smoothstep(0., .08, away);
  float phase = behind * 25.;
  vec2 outwards = offset / max(length(offset), 1e-4);
  vec2 bent = uv + outwards / shape * reach * .028 * height * sin(phase);
  vec4 color = mix(getFromColor(bent), getToColor(bent), smoothstep(.25, .65, behind));
  float slope = height * cos(phase) * (.55 + .45 * dot(outwards, vec2(-.6, .8)));
  color.rgb = color.rgb * (1. + .14 * slope) + color.a * .16 * pow(clamp(slope, 0., 1.), 4.);
  return color;
}
