// A burst takes a quarter of each turn. In it, strips of two sizes jump aside twelve times a second.
ScreenFault faultAt(Params p, vec2 at, float down) {
  float tick = screenTick(p.turns.z, 48.), beat = mod(tick, 24.);
  float burst = beat > 10.5 && beat < 16.5 ? 1. : beat == 20. ? .4 : 0.;
  vec2 place = at / (p.unit * p.scale);
  vec4 wide = cellRandoms(vec2(place.y * 7. + tick * .37, tick));
  vec4 thin = cellRandoms(vec2(floor(place.y * min(31., p.unit / 4.)) + 99. * floor(place.x * 1.3 + wide.z * 5.), tick + 50.));
  float jump = step(.62, wide.x) * (wide.y - .5) + step(.86, thin.x) * (thin.y - .5) * 1.5;
  float split = p.fringe * (3. + burst * p.unit * (.025 + .07 * abs(jump)) * sign(wide.w - .3));
  return ScreenFault(burst * jump * p.distortion * min(p.unit * .4, p.framed ? 200. : 36.), split, burst * step(.97, thin.x) * .25 * p.distortion);
}
