#ifdef RELIEF
// Lengths here are in heights of the picture.

// Distance to the silhouette from a point `rise` above this one, positive inside.
float silhouette(Params p, Surface s, float rise) {
  return reliefAt(s.uv + rise * p.up.xy * vec2(uvDx.x / uvDy.y, -1)).z;
}

// The length that `depth` is a fraction of.
float unitOf(Params p, Surface s) {
  return p.unit > 0. ? p.unit * uvDy.y * s.size.x / (s.cssSize.x * uScreenPixel) : 1.;
}

// Half the width of the nearest stroke, read just inside its edge.
float nearestGirth(Params p, Surface s, vec4 relief) {
  if (!p.stroked) return 1.;
  vec2 outwards = relief.xy / max(length(relief.xy), 1e-4) * vec2(uvDx.x / uvDy.y, -1);
#ifdef LETTERING
  // A font's strokes are alike, so one depth suits them all. The distances nearer the edge are too rough to go by.
  float inset = max(.026 * unitOf(p, s), relief.z);
  return girthOf(vec4(0, 0, inset, reliefAt(s.uv - outwards * (inset - relief.z)).w));
#else
  float girth = 0.;
  for (float pixels = .7; pixels < 4.; pixels += 1.5) {
    vec4 within = reliefAt(s.uv - outwards * max(pixels * uvDy.y - relief.z, 0.));
    girth = max(girth, girthOf(vec4(0, 0, max(within.z, .7 * uvDy.y), within.w)));
  }
  return girth;
#endif
}

// Frost that has crept in from the outline: its linear colour, and how much it covers.
vec4 rimeOf(Params p, Surface s) {
  vec4 relief = reliefAt(s.uv);
  float unit = unitOf(p, s), reach = min((p.unit > 0. ? .17 : .4) * unit, (p.unit > 0. ? 1.1 : 1.7) * nearestGirth(p, s, relief)) * p.amount;
  if (relief.z > 2. * reach || s.alpha == 0.) return vec4(0);
  vec2 at = s.uv * vec2(uvDy.y / uvDx.x, 1) / unit;
  float patches = noise(vec3(at * 9., 0));
  // The ridges of finer noise, turned by the patches, are its feathers.
  float feathers = 1. - 2. * abs(noise(vec3(mat2(.8, -.6, .6, .8) * at * 42. + patches * 5., 1)) - .5);
  feathers *= feathers * feathers;
  float grain = hash(ivec3(s.pixel, 2)).x;
  float grown = 1. - relief.z / (reach * (1. + p.noise * (1.6 * patches + .8 * feathers - 1.2)) + 1e-6);
  float cover = smoothstep(0., 1., grown) * (.55 + .3 * feathers + .15 * grain);
  // On white, only a deeper blue shows.
  vec3 shade = p.fresnelColor.rgb * mix(vec3(.8), p.fresnelColor.rgb * p.fresnelColor.rgb, s.base.g);
  return vec4(mix(shade, p.color.rgb, .75 * feathers + .25 * grain), cover * p.color.a);
}

// Lays snow of this colour over a share of the pixel, and returns that share.
float laySnow(Params p, inout Surface s, vec3 snow, float covered) {
  covered *= p.color.a;
  float alpha = mix(s.alpha, 1., covered);
  s.base = mix(s.base, snow, covered / max(alpha, 1e-4));
  s.normal = normalize(mix(s.normal, s.view, covered / max(alpha, 1e-4)));
  s.alpha = alpha;
  return covered;
}

// The snow's colour in a share of shade. On a light page the shade is deeper, because it alone draws the outline.
vec3 shadedSnow(Params p, float shade) {
  vec3 darkest = p.fresnelColor.rgb * mix(vec3(1), sqrt(p.fresnelColor.rgb) * .92, max(p.pageTone, 0.));
  return mix(p.color.rgb, darkest, min(shade * p.fresnel * 1.5, 1.));
}

#ifdef PIXELATED
// On a sprite the cap is made of the sprite's own pixels: it heaps up on each column, and replaces the top one or two.
float cap(Params p, inout Surface s) {
  vec2 cell = floor(s.uv / s.texel), down = vec2(0, p.up.y < 0. ? -1 : 1);
  float rows = 1.5 * depthOf(p) / s.texel.y, chance = hash(ivec3(cell.x, 0, 3)).x - .5;
  // Less reaches the foot of a sprite, where deep snow would bury its details.
  rows *= 1. - .6 * smoothstep(.4, .75, .5 + down.y * ((cell.y + .5) * s.texel.y - .5));
  // The top is even, because a column that stood out would be a loose block.
  float height = min(round(max(rows * .6, .6)), 16.) * step(1e-4, rows);
  float hang = min(round(max(rows * .6, 1.) + 3. * p.noise * chance * min(rows, 2.)), 16.) * step(1e-4, rows);
  bool filled = reliefAt((cell + .5) * s.texel).z > 0.;
  float reach = filled ? hang : height;
  for (float away = 1.; away <= reach; away++) {
    // A filled pixel looks up for the sky, and an empty one down for something to lie on.
    bool other = reliefAt((cell + .5 + down * (filled ? -away : away)) * s.texel).z > 0.;
    if (other != filled) return laySnow(p, s, shadedSnow(p, filled ? max(float(away == reach), .4 * p.pageTone) : .75 * max(p.pageTone, 0.)), 1.);
  }
  return 0.;
}
#else
// On a flat subject, a cap on every edge that faces the weather. It returns how much of the pixel the cap covers.
float cap(Params p, inout Surface s) {
  float pixel = uvDy.y, scale = 1.5 * unitOf(p, s);
  float full = depthOf(p) * scale + 1e-7;
  vec4 relief = reliefAt(s.uv);
  if (relief.z < -2.5 * full - pixel) return 0.;
  // A thin stroke carries less, and less still hangs over it, so that it stays legible.
  float girth = p.proportional ? nearestGirth(p, s, relief) : 1.;
  float depth = min(full, 1.4 * girth + .7 * pixel);
#ifdef LETTERING
  // Higher than this, the caps of neighbouring strokes would meet in a ragged ridge.
  if (p.proportional) depth = min(depth, mix(.04, .075, smoothstep(30., 110., p.unit)) * unitOf(p, s));
#endif
  // Little falls into a counter or a slot, where the shape itself is overhead.
  float sheltered = 0.;
  if (p.stroked && p.proportional) {
    float rise = max(.2 * unitOf(p, s), 2. * full);
    sheltered = 1. - smoothstep(.2, .6, -max(silhouette(p, s, rise), 1.8 * silhouette(p, s, .55 * rise)) / rise);
    if (sheltered > .99) return 0.;
    depth *= 1. - sheltered;
  }
  vec3 at = vec3(s.uv * vec2(uvDy.y / uvDx.x, 1), 0) / (p.depth * 2. * scale + 1e-3);
  float height = depth * (.9 + .5 * lumps(p, at * vec3(2, .5, 0)));
  float drips = lumps(p, at * vec3(4.3, .7, 0) + 2.) + .5 * lumps(p, at * vec3(7.9, .3, 0));
  // More snow hangs lower.
  float hang = min(full * (1. + 2. * max(p.amount - .4, 0.)), .7 * girth);
#ifdef LABEL
  hang = min(hang, p.clearance / subjectSize.y);
#endif
  hang *= (.6 + .9 * drips / (1. + abs(drips))) * (1. - sheltered);
  // The shape, lifted by steps and shrunk as it rises, makes a mound with a slight overhang.
  float mound = min(relief.z, depth * .3) + depth * .22, stride = p.stroked && p.proportional ? .25 : .2;
  for (float rise = stride; rise < 1.1; rise += stride) {
    mound = max(mound, min(silhouette(p, s, -rise * height), depth * .3) + depth * (.22 - .42 * pow(rise, 3.)));
  }
  // Nothing lies where the shape itself is overhead. A smooth minimum rounds the corners where the two meet.
  float exposed = -silhouette(p, s, hang) - depth * .12 - (p.proportional ? .3 * pixel : 0.), blend = max(depth * .5 - abs(mound - exposed), 0.);
  float inside = min(mound, exposed) - blend * blend / (2. * depth);
  // Shade under the lip and along the outline gives the cap its form. A dark page draws the outline by itself.
  float outline = (p.proportional ? .95 : .75) * (1. - smoothstep(0., max(depth * .22, min(2. * pixel, .45 * depth)), inside));
  float shade = .9 * (1. - smoothstep(0., depth * .9, exposed)) * mix(1., .6, abs(p.pageTone)) + outline * (p.pageTone < 0. ? .15 : 1.);
  vec3 snow = shadedSnow(p, shade);
  float thick = min(depth / pixel, 1.);
#ifdef LETTERING
  // On a small letter the cap hangs by less than a pixel, and would float above it. Snow behind it fills the gap.
  float seated = smoothstep(.3, .7, dot(relief.xy, p.up.xy) / max(length(relief.xy), 1e-4)) * clamp(relief.z / pixel + 2., 0., 1.) * clamp(mound / pixel + .5, 0., 1.);
  float alpha = mix(s.alpha, 1., p.proportional ? seated * thick * p.color.a : 0.);
  s.base = mix(snow, s.base, alpha > 0. ? s.alpha / alpha : 1.);
  s.alpha = alpha;
#endif
  return laySnow(p, s, snow, clamp(inside / pixel + .5, 0., 1.) * thick);
}
#endif
#endif
