// What has gone wrong with the signal at one point.
struct ScreenFault {
  highp float shift;  // along the line, in CSS pixels
  highp float split;  // between the channels, in CSS pixels
  highp float light;  // added to the picture
};

// A whole number that changes `count` times a turn. The offset keeps the changes off round times.
float tickOf(Params p, float turn, float count) {
  return mod(floor(turn * count + .37), count);
}

// A faint bar of mains hum rolls down the tube. `at` is in CSS pixels from the middle, and `down` runs from 0 to 1.
ScreenFault tubeFault(Params p, vec2 at, float down) {
  float hum = fract(down * .7 - p.turns.z), bar = hum * hum * hum * min((1. - hum) * 14., 1.);
  return ScreenFault(p.distortion * bar * 1.6 * wave(at.y / 37. + p.turns.w), 2.2 * p.fringe, .16 * p.distortion * bar);
}

// Every line starts a little late, a crease in the tape climbs the picture, and the heads switch at its foot.
ScreenFault tapeFault(Params p, vec2 at, float down) {
  float line = floor(at.y / (2. * p.scale)), tick = tickOf(p, p.turns.z, 60.);
  vec4 random = cellRandoms(vec2(line, tick));
  float crease = 1. - smoothstep(0., .045, abs(fract(down * .6 + p.turns.x + .45) - .5)), foot = p.framed ? smoothstep(.955, 1., down) : 0.;
  float waver = wave(at.y / 170. + p.turns.w) * wave(at.y / 61. - p.turns.y);
  float shift = (random.x - .5) * 1.8 + waver * 2.2 + (crease * crease * (.4 + random.y) + foot * (1. + random.y)) * p.unit * .07;
  // Where oxide has flaked off, a white streak trails to the right.
  float along = at.x / (60. * p.scale) + random.z * 9.;
  float dropout = step(1. - (crease * .3 + .002) * p.distortion, cellRandoms(vec2(along, line + tick * 999.)).x) * pow(1. - fract(along), 3.);
  return ScreenFault(shift * p.distortion, (7. + 8. * crease) * p.fringe * min(p.unit / 200., 1.), dropout * .8 + crease * .07);
}

// A burst takes a quarter of each turn. In it, strips of two sizes jump aside twelve times a second.
ScreenFault glitchFault(Params p, vec2 at) {
  float tick = tickOf(p, p.turns.z, 48.), beat = mod(tick, 24.);
  float burst = beat > 10.5 && beat < 16.5 ? 1. : beat == 20. ? .4 : 0.;
  vec2 place = at / (p.unit * p.scale);
  vec4 wide = cellRandoms(vec2(place.y * 7. + tick * .37, tick));
  vec4 thin = cellRandoms(vec2(floor(place.y * min(31., p.unit / 4.)) + 99. * floor(place.x * 1.3 + wide.z * 5.), tick + 50.));
  float jump = step(.62, wide.x) * (wide.y - .5) + step(.86, thin.x) * (thin.y - .5) * 1.5;
  float split = p.fringe * (3. + burst * p.unit * (.025 + .07 * abs(jump)) * sign(wide.w - .3));
  return ScreenFault(burst * jump * p.distortion * min(p.unit * .4, p.framed ? 200. : 36.), split, burst * step(.97, thin.x) * .25 * p.distortion);
}

vec4 signalAt(Params p, Surface s, vec2 at) {
  return pictureAt(p.framed ? clamp(at, .5 / s.size, 1. - .5 / s.size) : at);
}

void finish(Params p, Surface s, inout vec4 color) {
  // The glass bulges: the middle of each side stays put, and the corners draw in.
  vec2 flatPlace = s.box * 2. - 1., bent = flatPlace * (1. + p.curvature * .16 * flatPlace.yx * flatPlace.yx);
  vec2 along = vec2(cos(radians(p.rotation)), sin(radians(p.rotation)));
  mat2 turn = mat2(along.x, -along.y, along.y, along.x);
  vec2 css = turn * (bent * s.cssSize / 2.);
  float down = .5 + css.y / dot(abs(along.yx), s.cssSize);
  ScreenFault fault;
  if (p.crt) fault = tubeFault(p, css, down);
  else if (p.tape) fault = tapeFault(p, css, down);
  else fault = glitchFault(p, css);

  vec2 at = bent * .5 + .5 - along * fault.shift / s.cssSize, split = along * fault.split / s.cssSize;
  vec4 middle = signalAt(p, s, at), seen = fringed(signalAt(p, s, at + split), middle, signalAt(p, s, at - split));
  color = straight(seen);
  // Tape keeps brightness sharper than colour, and has no true black.
  if (p.tape) color.rgb = mix(color.rgb + (lumaOf(straight(middle).rgb) - lumaOf(color.rgb)) * middle.a, vec3(.55, .5, .6), .1);
  color.rgb += fault.light;
  if (p.mono) color.rgb = toSrgb(rampAt(p.colors, p.framed ? lumaOf(color.rgb) : .55 + .4 * lumaOf(color.rgb)).rgb);

  // Lines are a whole number of pixels apart and do not bend, or they would beat against the real screen's.
  float ratio = s.size.y / s.cssSize.y, pitch = max(floor(p.scale * ratio * clamp(p.unit / 110., 3., 5.) + .5), 2.);
  vec2 cell = turn * (s.pixel - .5) / pitch;
  float gap = .5 + .5 * wave(cell.y + .25);
  // A bright beam is wider, and fills more of the gap.
  gap *= gap * p.scanlines * (1. - .45 * lumaOf(color.rgb));
  if (p.crt) color.rgb *= 1. + p.scanlines * .2 * wave(cell.x + vec4(.25, .583, .917, 0)).rgb;
  if (p.framed) color.rgb *= (1. - gap) * (1. + .3 * p.scanlines);
  else color.a *= 1. - gap;
  color.rgb = grained(color.rgb, s.box * s.cssSize * vec2(p.tape ? .4 : 1., 1) + tickOf(p, p.turns.z, 96.) * 131., p.grain);

  if (p.glowing) {
    vec4 halo = straight(halationAt(at));
    if (p.mono) halo.rgb = toSrgb(rampAt(p.colors, p.framed ? lumaOf(halo.rgb) * .8 : .5).rgb);
    color.rgb += (1. - color.rgb) * halo.rgb * halo.rgb * halo.a * p.glow * .8;
    halo.a *= p.glow * (1. - color.a) * max(halo.r, max(halo.g, halo.b));
    color = straight(premultiply(color) + premultiply(halo));
  }

  if (!p.framed) return;
  float corner = p.curvature * .12 * min(s.cssSize.x, s.cssSize.y);
  vec2 past = (abs(bent) - 1.) * s.cssSize / 2. + corner, lit = 1. - pow(min(abs(bent), 1.), vec2(6));
  color.rgb *= mix(1., .25 + .75 * sqrt(lit.x * lit.y), min(p.curvature * 1.8, 1.));
  color.a *= clamp((corner - length(max(past, 0.)) - min(max(past.x, past.y), 0.)) * ratio + .5, 0., 1.);
}
