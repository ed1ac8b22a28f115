// optics.glsl stands before this, and so does a pattern's `patternedAt()`. `side` and `pixel` are in CSS pixels.
GlassPoint glassAt(Params p, Surface s) {
  float pixel = s.cssSize.x / s.size.x, side = min(s.cssSize.x, s.cssSize.y);
  GlassPoint glass = patternedAt(p, s, side, pixel);
#ifdef LABEL
  // A box of any pattern has a polished edge. Only liquid glass has a wide rim.
  vec3 edge = outlineAt(s.uv).xyz;
  GlassPoint slab = slabAt(p, edge.xy, max(edge.z, .5), min(p.liquid ? 28. * p.scale : 5., side * .4), 1e-3);
  glass.shift += slab.shift;
  glass.light += slab.light;
#endif
  return glass;
}

vec4 seenAt(Params p, Surface s, vec2 shift) {
  vec2 at = s.box + shift / s.cssSize, last = .5 - .5 / s.size;
  // Past a photo's edge it shows a mirror image.
  if (p.framed && s.box == clamp(s.box, 0., 1.)) at = .5 + clamp(2. * clamp(at - .5, -.5, .5) - (at - .5), -last, last);
  return p.prepared ? behindAt(at) : pictureAt(at);
}

// What lies on top of the page that the browser shows through the glass: the tint, the box's own paint and the rim's light.
vec4 coatAt(Params p, Surface s, GlassPoint glass) {
  vec4 paint = pictureAt(s.box), coat = paint + premultiply(p.dye) * (s.inside - paint.a);
  float light = clamp(glass.light * p.shine * 1.4, -1., 1.), cover = abs(light) * s.inside;
  coat = mix(coat, vec4(vec3(light > 0.), 1), cover);
#ifdef LABEL
  // A faint dark line keeps the outline on a white page, where a highlight cannot show.
  coat = mix(coat, vec4(0, 0, 0, 1), .16 * s.inside * (1. - smoothstep(.5, 1.3, outlineAt(s.uv).z)));
#endif
  return straight(coat);
}

void finish(Params p, Surface s, inout vec4 color) {
  GlassPoint glass = glassAt(p, s);
  if (p.clear) {
    color = coatAt(p, s, glass);
    return;
  }
  vec4 seen = seenAt(p, s, glass.shift);
  if (p.split) seen = fringed(seenAt(p, s, glass.shift * (1. - .3 * p.fringe)), seen, seenAt(p, s, glass.shift * (1. + .3 * p.fringe)));
  if (p.lens || p.liquid && !p.whole) seen = mix(p.panel ? behindAt(s.box) : pictureAt(s.box), seen, glass.cover);
  // A box keeps its outline. On a panel, the box's own paint lies over what is behind.
  if (p.whole) {
    vec4 paint = pictureAt(s.box);
    seen = p.panel ? paint + seen * (s.inside - paint.a) : premultiply(vec4(straight(seen + paint * .05).rgb, paint.a));
  }
  color = straight(seen);
  if (p.dyed) color.rgb = mix(color.rgb, p.dye.rgb, p.dye.a * glass.cover);

  float light = clamp(glass.light * p.shine * 1.4, -1., 1.);
  color.rgb += light * (light > 0. ? 1. - color.rgb * .85 : color.rgb);
  // A lens or a slab is a thing in itself, so its rim shows where there is nothing behind it.
  if ((p.lens || p.liquid) && !p.framed) {
    float rim = abs(light) * (1. - color.a) * glass.cover * .7;
    color = straight(premultiply(color) + vec4(.62, .66, .74, 1) * rim);
  }
  if (p.grainy) color.rgb = grained(color.rgb, s.box * s.cssSize, p.grain * glass.cover);
}
