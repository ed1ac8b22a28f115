// Adds light to the subject, and to the part of the pixel that it leaves empty, by their `shares`.
void addGlow(Params p, inout Surface s, vec3 glow, vec2 shares) {
  s.emission += glow * shares.x;
  s.spill += glow * shares.y * s.inside;
}

// Dims what is not lit. A flat subject fades into the page, light or dark, except as far as it `darkens`.
void dimUnlit(Params p, inout Surface s, float dim, float darkens) {
  s.color *= toLinear(vec3(1. - dim));
  if (!p.fades) return;
  // The page blends in sRGB, so the colour is made up for there.
  vec3 shown = toSrgb(s.color + s.emission);
  float opacity = max(mix(1. - dim, 1., max(brightest(toSrgb(s.emission)), darkens)), 1e-3);
  s.alpha *= opacity;
  s.color = toLinear(shown / opacity) - min(s.emission, 1.);
}

void emit(Params p, inout Surface s) {
  vec2 shares = vec2(1, p.hasGlowMap || !p.onSubject);
  float pulse = 1.;
  if (p.traced) {
    vec3 route = routeOf(p, s);
    pulse = p.automatic && route.b == 0. ? 0. : traceOf(p, route);
    // A route that traces the subject's own outline must not spill past it by a rounding error.
    float beyond = route.b - s.alpha - (s.alpha > 0. ? .01 : 0.);
    if (!p.hasGlowMap && !p.automatic && !p.swept && !p.along) {
      shares = clamp(vec2(route.b, beyond) / max(vec2(s.alpha, 1. - s.alpha), 1e-4), 0., 1.);
    }
  }
#ifdef SHINE
  // The next layer may do without it.
  #undef SHINE
  shine(p, s, pulse, shares);
#else
  vec3 glow = p.glowMap.rgb * p.glowMap.a * p.color.rgb * p.color.a * p.intensity;
  addGlow(p, s, glow * pulse, shares);
  s.color *= 1. - p.cover * min(brightest(glow), 1.) * pulse * shares.x;
  if (p.dimmed) dimUnlit(p, s, p.dim, 0.);
#endif
}
