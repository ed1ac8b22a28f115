// Lines with pulses running along them, and here and there a square that fills and fades.
vec4 paint(vec2 at) {
  // Lines that lie on whole pixels stay crisp.
  vec3 place = unparted(at + .5 * pixel * mod(uViewport.zw + round(size * pixelRatio), 2.));
  vec2 nearest = round(place.xy), slope = vec2(length(vec2(dFdx(place.x), dFdy(place.x))), length(vec2(dFdx(place.y), dFdy(place.y))));
  vec2 away = (place.xy - nearest) / (slope + 1e-6), lines = vec2(line(away.x, size * pixelRatio), line(away.y, size * pixelRatio));
  ivec2 cell = ivec2(floor(place.xy)), crossing = ivec2(nearest);
  vec4 random = randoms(ivec4(cell.x, crossing.x, 999, 0) + int(seed) * 31, ivec4(cell.y, 999, crossing.y, 0));
  vec2 pulse = fract(place.yx * sign(random.yz - .5) / 24. + random.yz * 9. - turns[0].yz);
  pulse = smoothstep(.84, .995, pulse) * min((1. - pulse) * 200., 1.);
  float fill = smoothstep(.7, 1., wave(random.x * 40. + turns[0].x)) * step(random.x, .35), light = lightAt(at);
  float cover = max(max(lines.x * (.42 + pulse.x), lines.y * (.42 + pulse.y)), fill * .24) * light * place.z;
  float haze = .1 * glow * nearness(at) * ground().a;
  return mix(ground(), ink(max(lines.x * pulse.x, lines.y * pulse.y) + fill * random.x), min(1., cover + haze));
}
