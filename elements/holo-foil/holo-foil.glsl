// Each pattern gives the sRGB colour of its light and how far that covers the subject, and sets a white glint.
vec3 hueAt(Params p, float turns) {
  return toSrgb(loopAt(p.colors, turns).rgb);
}

// `at` is the point as the light sees it, in the pattern's units.
vec4 foilAt(Params p, Surface s, vec2 at, out float glint) {
  vec2 bent = stirred(at * .8, p.turns, .13);
  float along = dot(bent, vec2(1.1, .8));
  // Fine rings are stamped into the sheet. Each side of a groove throws another colour.
  float rings = length(s.box * s.cssSize + 40.) / (4.5 * p.scale);
  float groove = wave(rings) * (1. - smoothstep(.25, .5, fwidth(rings)));
  float band = .5 + .5 * wave(dot(at, vec2(.9, .62)) + .25 * (bent.x - bent.y) + .25 - p.turns.z + .015 * groove);
  glint = .6 * pow(band, 14.);
  return vec4(hueAt(p, along * 1.25 + p.turns.x + .02 * groove), .7 + .3 * band);
}

vec4 glitterAt(Params p, Surface s, vec2 at, out float glint) {
  vec2 css = s.box * s.cssSize / p.scale + p.seed * 17.;
  vec4 flake = cellRandoms(mat2(.8, .6, -.6, .8) * css / 1.9);
  float along = dot(at, vec2(.8, .6)), band = .5 + .5 * wave(along * .8 + .25 - p.turns.z);
  // Every flake leans its own way, and catches the light at its own moment.
  float caught = .5 + .5 * wave(flake.x + along + p.turns.w);

  vec4 star = cellRandoms(css / 34.);
  vec2 from = abs(fract(css / 34.) - .3 - .4 * star.xy) * 34.;
  float size = 10. * pow(max(wave(star.z + along + p.turns.w), 0.), 6.) * (.3 + .7 * star.w);
  float rays = max(1. - (sqrt(from.x + .15) + sqrt(from.y + .15)) * inversesqrt(size * 1.3 + .01), 0.);
  glint = min(pow(caught, 12.) * step(.72, flake.y) * (.3 + .7 * band) + 3. * rays, 1.);
  return vec4(hueAt(p, along * .7 + flake.z * .25 + p.turns.x) * (.72 + .2 * caught + .12 * band), .75 + .25 * flake.w);
}

vec4 shineAt(Params p, Surface s, vec2 slope, out float glint) {
  vec2 heading = vec2(cos(radians(p.rotation + 22.)), sin(radians(p.rotation + 22.)));
  float span = dot(abs(heading), s.cssSize), width = .17 * p.scale * sqrt(span * min(s.cssSize.x, s.cssSize.y));
  // The band sets out from the light's side of the box, crosses in two thirds of a turn, and rests.
  float travel = (p.turns.w * 1.5 - .5) * (span + 6. * width);
  float across = (dot((s.box - .5) * s.cssSize, heading) - travel) / width + dot(slope, heading) * .7 + .5 - p.focalPoint.x;
  float body = 1. - smoothstep(0., 1.3, abs(across)), streak = 1. - smoothstep(.05, .2, abs(across + 1.1));
  glint = .8 * pow(body, 3.) + .4 * streak;
  return vec4(toSrgb(rampAt(p.colors, .5 + .6 * across).rgb), max(body, streak * .6));
}

vec4 spotlightAt(Params p, Surface s, vec2 slope, out float glint) {
  vec2 from = (s.box - p.focalPoint) * s.cssSize * inversesqrt(s.cssSize.x * s.cssSize.y) / p.scale;
  float far = dot(from, from), pool = exp(-3.5 * far), rim = dot(slope, slope);
#ifdef RELIEF
  // A flat subject's last pixel or two catch the light, and from farther away than its face does.
  rim = 1. - smoothstep(1., 2.5, reliefAt(s.baseUv).z / uvDy.y);
#endif
  rim *= exp(-1.8 * far);
  glint = .28 * pool * pool * pool + .6 * rim * rim;
  float across = patternAt(s.box, s.cssSize, p.scale, p.rotation).x;
  return vec4(hueAt(p, across * .5 + sqrt(far + .02) * .3 - p.turns.z), min(pool * 1.1 + rim * 1.5, 1.6));
}

void light(Params p, inout Surface s) {
  vec2 slope = facingOf(s).xy;
  vec2 at = patternAt(s.box - p.focalPoint + .5, s.cssSize, p.scale, p.rotation) + slope * .2;
  float glint;
  vec4 foil;
  if (p.foil) foil = foilAt(p, s, at, glint);
  else if (p.glitter) foil = glitterAt(p, s, at, glint);
  else if (p.shine) foil = shineAt(p, s, slope, glint);
  else foil = spotlightAt(p, s, slope, glint);

  // Light parts are dyed and dark ones are lit, so the print shows through until the foil all but covers it.
  vec3 own = toSrgb(s.color);
  float luma = lumaOf(own), share = min(foil.a * p.intensity, 1.);
  vec3 deep = foil.rgb * foil.rgb * foil.rgb * vec3(.85, .75, 1), dyed = mix(deep, foil.rgb * 1.04, p.spotlight || p.shine ? .55 + .4 * luma : mix(luma, 1., share * share * share));
  float mark = markOf(s, luma) * share * share;
  dyed = mix(dyed, mark > 0. ? vec3(1) : .25 * deep, .85 * smoothstep(.01, .3, abs(mark)));
  s.color = toLinear(mix(mix(own, dyed, share), vec3(1), min(glint * sqrt(p.intensity) * (.65 + .35 * luma), 1.)));
}
