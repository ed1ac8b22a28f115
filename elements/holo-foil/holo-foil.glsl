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

// 1 on the last pixel or two of a flat subject, and where a model turns away.
float rimOf(Params p, Surface s, vec2 slope) {
  return p.solid ? dot(slope, slope) : 1. - smoothstep(1., 2.2, edgeAt(s.baseUv));
}

vec4 spotlightAt(Params p, Surface s, vec2 slope, out float glint) {
  vec2 from = (s.box - p.focalPoint) * s.cssSize * inversesqrt(s.cssSize.x * s.cssSize.y) / p.scale;
  // The edge catches the light from farther away than the face does.
  float far = dot(from, from), pool = exp(-3.5 * far), rim = rimOf(p, s, slope) * exp(-1.5 * far);
#ifdef LETTERING
  // Round letters, a lit edge would look out of focus.
  rim = 0.;
  pool *= 1.4;
#else
  // So would a logo on a light page.
  if (p.figure && p.pageTone > 0.) rim = 0.;
#endif
  glint = .12 * pool * pool * pool + .3 * rim * rim * rim;
#ifdef LABEL
  glint = .45 * rim * rim * rim;
  pool = mix(.3, .5, smoothstep(.1, .3, max(s.base.r, max(s.base.g, s.base.b)) - min(s.base.r, min(s.base.g, s.base.b)))) * exp(-2.6 * far);
#endif
  return vec4(hueAt(p, .5 * sqrt(far + .02) - p.turns.z), min(pool * 1.1 + rim * 2., 2.));
}

// A soft band passes along the words, and brings each from a quiet tone up to full contrast.
vec3 shimmered(Params p, Surface s, vec3 own) {
  float luma = lumaOf(own), tone = p.pageTone != 0. ? p.pageTone : sign(.5 - luma);
  float width = p.scale * max(1.9 * p.unit / alongLength(), .22), along = alongAt(s.uv);
#ifndef LETTERING
  width = .45 * p.scale;
  along = s.box.x + .2 * (s.box.y - .5);
#endif
  float band = 1. - smoothstep(0., width, abs(along + width - fract(2. * p.turns.w) * (1. + 2. * width)));
  float amount = min(2. * p.intensity, 1.);
#ifdef LETTERING
  // The quiet tone is a grey of about 5:1, or the words' own colour if that is fainter.
  vec3 ink = vec3(tone < 0.), page = 1. - ink;
  float apart = abs(luma - page.g);
  vec3 quiet = mix(page, own, min((tone < 0. ? .54 : .56) / max(apart, 1e-3), 1.));
  return mix(own, mix(quiet, mix(own, ink, .8), band), amount);
#else
  #ifdef LABEL
  amount *= .55;
  #endif
  return mix(own, vec3(luma < .8), band * amount * (luma < .8 ? .17 + .3 * luma : .17));
#endif
}

// Foil on a dark box. A rainbow that is laid thinly over black turns brown, so the face gets only a sheen of its cool
// colours, and the edge gets them all.
vec3 foiledDark(Params p, Surface s, vec3 own, vec4 foil, float rim) {
  float band = clamp((foil.a - .7) / .3, 0., 1.), cool = smoothstep(-.35, .25, foil.b - min(foil.r, foil.g) - .25);
  vec3 sheen = mix(vec3(.16, .1, .5), foil.rgb * foil.rgb * vec3(.8, .62, 1), cool) * (.14 + .86 * band * band) * p.intensity;
  return mix(1. - (1. - own) * (1. - sheen), foil.rgb, rim * min(2. * p.intensity, 1.));
}

void light(Params p, inout Surface s) {
  vec3 own = toSrgb(s.color);
  if (p.shimmer) {
    s.color = toLinear(shimmered(p, s, own));
    return;
  }
  vec2 slope = facingOf(s).xy * p.rounded;
  vec2 at = patternAt(s.box - p.focalPoint + .5, s.cssSize, p.scale, p.rotation) + slope * .2;
#ifdef LETTERING
  // A line of text is low, which would make the bands narrow.
  at *= .6;
#endif
  float glint;
  vec4 foil;
  if (p.foil) foil = foilAt(p, s, at, glint);
  else if (p.glitter) foil = glitterAt(p, s, at, glint);
  else if (p.shine) foil = shineAt(p, s, slope, glint);
  else foil = spotlightAt(p, s, slope, glint);

  // Light parts are dyed and dark ones are lit, so the print shows through until the foil all but covers it.
  float luma = lumaOf(own), share = min(foil.a * p.intensity, 1.);
  vec3 deep = foil.rgb * foil.rgb * foil.rgb * vec3(.85, .75, 1);
  vec3 dyed = mix(deep, foil.rgb * 1.04, p.spotlight ? 1. : p.shine ? .55 + .4 * luma : mix(luma, 1., share * share * share));
  bool onLight = p.figure && (p.pageTone > 0. || p.pageTone == 0. && luma < .3);
#ifdef LETTERING
  // Letters on a light page take the colours at full depth.
  // Some blue in all of them keeps yellow and green from turning olive.
  if (onLight && !p.shine) dyed = max(foil.rgb * foil.rgb * vec3(.92, .66, 1), vec3(0, 0, p.spotlight ? 0. : .62));
  // Yellow with that blue is grey, so it turns pink instead.
  if (onLight && !p.shine && !p.spotlight) dyed.g *= 1. - .8 * smoothstep(.1, .55, dyed.r);
  if (onLight && !p.shine) glint *= .25;
#else
  if (onLight && p.spotlight) share *= .5;
  // Yellow, mint and a full glint would fade into a light page.
  if (onLight && p.foil) {
    dyed = mix(dyed, foil.rgb * foil.rgb * vec3(1, .84, .95), smoothstep(.5, .9, foil.g));
    glint *= .4;
  }
  // A lamp lights a colour, where a dye would stain it. Only on white is there nothing to add.
  if (p.spotlight) dyed = mix(1. - (1. - own) * (1. - foil.rgb), dyed, smoothstep(.7, .9, min(own.r, min(own.g, own.b))));
#endif
  float mark = p.spotlight ? 0. : markOf(s, luma) * share * share;
  dyed = mix(dyed, mark > 0. ? vec3(1) : .25 * deep, .85 * smoothstep(.01, .3, abs(mark)));
  vec3 shown = mix(own, dyed, share);
#ifdef LETTERING
  // White letters rest a little below white, which leaves the band something to add.
  if (p.shine) shown *= 1. - .14 * p.intensity * smoothstep(.75, .95, luma) * (1. - foil.a);
#endif
#ifdef LABEL
  if (p.foil) {
    float dark = 1. - smoothstep(.7, .85, luma), rim = rimOf(p, s, slope);
    shown = mix(mix(shown, foil.rgb, rim * min(2. * p.intensity, 1.)), foiledDark(p, s, own, foil, rim), dark);
    glint *= 1. - .8 * dark * (1. - rim);
  }
  // The face has a label to carry, so the band is faint there, and flashes on the edge.
  if (p.shine && luma < .8) {
    float rim = rimOf(p, s, slope), band = max(foil.a * foil.a, glint) * min(2. * p.intensity, 1.);
    shown = mix(own * (1. - .1 * p.intensity * (1. - foil.a)), mix(foil.rgb, vec3(1), .6), band * mix(.14, .9, rim));
    glint = 0.;
  }
#endif
  shown = mix(shown, vec3(1), min(glint * sqrt(p.intensity) * (.65 + .35 * luma), 1.));
  // On a light page a white band would wipe a figure out, so there it rises only part of the way.
  if (p.shine && onLight) shown = mix(own, shown, mix(p.blackRise, vec3(.4), smoothstep(.1, .3, luma)));
  s.color = toLinear(shown);
}
