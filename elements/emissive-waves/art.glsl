// How light that no map has shaped meets the subject: where it gathers, and which colour it takes.

// The CSS pixels in a step of `uvDx`, which under a grid is not a cell's width.
float cssPixel(Surface s) {
#ifdef PICTURE
  return s.cssSize.x / s.size.x * uScreenPixel;
#else
  return s.cssSize.x / s.size.x;
#endif
}

float chromaOf(vec3 color) {
  return brightest(color) + brightest(-color);
}

// 0 for a grey or a nearly grey linear colour, and 1 for one with a clear hue.
float colorfulOf(vec3 color) {
  return smoothstep(.15, .27, chromaOf(sqrt(max(color, 0.))));
}

// 1 for a linear colour that is too bright for light of its own hue to stand out on it.
float vividOf(vec3 color) {
  return smoothstep(.3, .65, brightest(color));
}

// The length in pixels that detail on a flat subject is in proportion to: text's size, or the picture's.
float unitOf(Params p, Surface s) {
  return p.lettered ? 3. * p.textSize / cssPixel(s) : inversesqrt(uvDx.x * uvDy.y);
}

// What a point of the subject makes of light.
struct Catch {
  highp float share;  // 1 where it would catch light, and less elsewhere
  highp float inlay;  // 1 on a black, white or grey detail within coloured art, which light would only smudge
  highp vec4 brand;   // the linear hue of the art as a whole, and how sure that is
};

#ifdef PICTURE
// The most colourful of the image's quarters.
vec4 brandOf(Surface s) {
  vec3 best = vec3(0);
  for (int i = 0; i < 4; i++) {
    vec4 quarter = imageAt(vec2(i & 1, i >> 1) * .44 + .28, .3 / max(uvDx.x, uvDy.y));
    vec3 mean = quarter.rgb / max(quarter.a, .05);
    if (chromaOf(mean) > chromaOf(best)) best = mean;
  }
  vec3 hue = (best + brightest(-best)) / max(chromaOf(best), 1e-3);
  // A tinted grey is as colourful as the whole that it fills, and so does not count.
  return vec4(hue * hue * .95 + .05, smoothstep(.04, .1, chromaOf(best) - 1.3 * chromaOf(sqrt(s.base))));
}
#endif

Catch catchOf(Params p, Surface s, float pulse) {
  Catch caught = Catch(1., 0., vec4(0));
  // Only the crest of a pulse lights what faces the camera, so that a model keeps its form under a steady glow.
  if (p.solid) caught.share = mix(pow(max(1. - abs(dot(s.normal, s.view)), 1e-4), 1.5), .9, pulse * pulse * pulse * pulse);
  if (p.emissive) caught.share = smoothstep(0., .05, brightest(s.emission));
#ifdef PICTURE
  if (p.lettered || s.alpha == 0. || (pulse == 0. && !p.dimmed)) return caught;
  float grey = p.borrows && !p.photo ? p.artHue * (1. - colorfulOf(s.base)) : 0.;
  if (grey > 0.) caught.brand = brandOf(s);
  if (!p.gathered) return caught;
  // An edge is where the image differs from its surroundings. Letters and thin strokes are all edge.
  float reach = unitOf(p, s) * (p.photo ? .008 : .04);
  vec4 own = imageAt(s.baseUv, 1.), around = vec4(0);
  for (int i = 0; i < 6; i++) {
    float angle = 1.0472 * float(i) + .26;
    vec2 at = s.baseUv + reach * vec2(cos(angle) * uvDx.x, sin(angle) * uvDy.y);
    vec2 within = clamp(min(at, 1. - at) / (reach * vec2(uvDx.x, uvDy.y)) + .5, 0., 1.);
    around += imageAt(at, reach) * (p.photo ? 1. : within.x * within.y) / 6.;
  }
  vec4 apart = own - around;
  if (p.photo) {
    // In a photo only the brighter side of an edge is lit, and the highlights.
    float edge = smoothstep(0., .14, max(brightest(apart.rgb), apart.a));
    caught.share = min(.05 + edge + .4 * smoothstep(.35, 1., dot(own.rgb, vec3(.25, .6, .15))), 1.);
  } else {
    float outline = smoothstep(0., .3, abs(apart.a)), pale = min(-brightest(-own.rgb) / max(own.a, 1e-3) * 1.2, 1.);
    caught.inlay = p.artHue * (1. - outline) * max(grey * caught.brand.a, (1. - grey) * pale * pale * pale);
    caught.share = mix(p.dimmed ? .2 : .2 + .5 * vividOf(s.base), 1., max(outline, smoothstep(0., .3, brightest(abs(apart.rgb))))) * (1. - caught.inlay);
  }
#endif
  return caught;
}

// The subject's hue at full brightness where it has one. Its greys take the brand's, or else keep `light`.
vec3 artLight(Params p, Surface s, Catch caught, vec3 light) {
  vec3 art = p.emissive ? s.emission : s.base;
  return mix(mix(light, caught.brand.rgb, caught.brand.a), art / max(brightest(art), 1e-4), colorfulOf(art));
}

// 1 along the axis of a glass tube that fills each stroke, and follows the outline of a wide shape.
float tubeOf(Params p, Surface s) {
#if defined(RELIEF) && !defined(LABEL)
  vec4 relief = reliefAt(s.baseUv) / vec4(1, 1, uvDy.yy);
  float widest = unitOf(p, s) * .03, radius = girthOf(relief);
  vec2 across = vec2(length(relief.xy), relief.z / widest * 1.6 - 1.), cores = exp(-9. * across * across);
  // A hairline has no room for a white core, and would vanish from a white page.
  return mix(cores.x, cores.y, smoothstep(1.2, 1.8, radius / widest)) * smoothstep(.7, 2.2, radius);
#else
  return p.solid ? pow(max(dot(s.normal, s.view), 1e-4), 12.) : .4;
#endif
}

// Light of this colour as film records it when overexposed: paler, and drifting from orange to yellow or blue to cyan.
vec3 overexposed(vec3 light) {
  return 1. - exp(-6. * light - .35);
}
