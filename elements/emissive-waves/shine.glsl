#define SHINE
// See glow.glsl.
void addGlow(Params p, inout Surface s, vec3 glow, vec2 shares);
void dimUnlit(Params p, inout Surface s, float dim, float darkens);

// Lights the subject's own surface, `level` bright.
void lightSurface(Params p, inout Surface s, vec3 light, float level, float pulse, vec2 shares) {
  Catch caught = catchOf(p, s, pulse);
  float colorful = p.borrows ? p.artHue * colorfulOf(s.base) : 0.;
  if (p.borrows) light = mix(light, artLight(p, s, caught, light), p.artHue);
  // On a light page, a preset's light would bleach a logo into the page.
  if (p.onLight && p.dimmed) light *= 1. - (.5 + .2 * light.g * p.core * p.core) * colorful;
  // Dark letters mean a light page, from which a bright light would erase them.
  float inked = p.lettered && p.tintsDarkText ? 1. - sqrt(min(brightest(s.base), 1.)) : 0.;
  light *= mix(1., min(.19 / max(dot(light, vec3(.2126, .7152, .0722)) * p.intensity, 1e-3), 1.), inked);
  // A model's own lamps sink between pulses, or one that is at full brightness would show none.
  if (p.emissive) s.emission *= 1. - .85 * p.gather * (1. - level);
  if (p.gathered) level *= mix(1., caught.share, p.gather);

  vec3 glow = light * p.color.a * p.intensity;
  addGlow(p, s, glow * level, shares);
  float lit = mix(min(brightest(glow), 1.), 1., inked) * level * shares.x;
  s.color *= 1. - p.cover * lit;
  // White gives way sooner, because the eye sees a little of it in a colour as much.
  if (p.gathered && !p.solid) s.color *= 1. - p.gather * p.cover * lit * min(-brightest(-s.base), 1.);
  // Light that has the art's own hue needs a darker ground, and a brand's colours would wash out on a white page.
  vec2 spared = p.keepsColors ? vec2(colorful, caught.inlay) : vec2(0);
  // Black ink that faded would only turn grey.
  float black = p.keepsColors && p.onArt ? 1. - smoothstep(.03, .2, brightest(s.base)) : 0.;
  if (p.dimmed) dimUnlit(p, s, p.dim * (1. - .5 * spared.x) * (1. - spared.y) * (1. - black), spared.x);

  // Light cannot show on a bright flat colour of its own hue, so that deepens between the pulses.
  if (p.onArt && p.gathered && p.keepsColors && !p.dimmed && !p.lettered) {
    vec3 deep = s.color * sqrt(s.base / max(brightest(s.base), 1e-4)) * .72;
    float lights = smoothstep(0., .5, p.intensity);
    s.color = mix(s.color, deep, lights * colorful * p.gather * (1. - level) * vividOf(s.base));
  }

  // Bloom would wash dark letters out too, so most of their light is colour.
  s.color += .8 * inked * glow * level;
  s.emission -= .8 * inked * glow * level;
  // Heat is added to the colour and not to the emission, so that bloom keeps the pure hue. Light shows on bright art
  // of its own hue by this alone.
  if (p.borrows) s.color += max(overexposed(light) - light, 0.) * lit * sqrt(lit) * colorful * brightest(s.base) * (p.cored ? .4 : 1.) * (p.onLight ? .45 : 1.);
  if (p.cored) s.color += mix(overexposed(light), vec3(1), .8) * p.core * (1. - .85 * inked) * (p.onLight ? .3 - .25 * colorful * p.core : 1.) * tubeOf(p, s) * min(lit * lit * 2.2, 1.);
}

// All that a pulse can do beyond adding one colour.
void shine(Params p, inout Surface s, float pulse, vec2 shares) {
  float level = pulse * (p.blinking ? blinkOf(p) : 1.);
  vec3 light = p.tailed ? mix(p.tailColor.rgb, p.color.rgb, pulse * pulse * pulse) : p.color.rgb;
  light *= p.glowMap.rgb * p.glowMap.a;
  if (p.tinted) light = tintOf(p, light);
  if (p.hueShifted) light = turnHue(light, cycles(p.hueCount, p.hueLoop, p.hueShiftMask.r));
  if (!p.onLine) lightSurface(p, s, light, level, pulse, shares);
  // Arcs leave the subject, so they take one colour all the way round. They never go out.
  if (p.lined) drawLine(p, s, light, !p.onLine ? 1. : p.crackling ? mix(.75, 1., level) : level);
}
