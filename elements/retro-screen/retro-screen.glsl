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
  ScreenFault fault = faultAt(p, css, down);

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
  color.rgb = grained(color.rgb, s.box * s.cssSize * vec2(p.tape ? .4 : 1., 1) + screenTick(p.turns.z, 96.) * 131., p.grain);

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
