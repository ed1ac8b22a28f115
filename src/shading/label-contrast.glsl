// The subject's own colour at this point, as premultiplied sRGB. This layer's material stage is the first to run.
vec4 paintBeforeLayers;

#if defined(SUBJECT_BOX) && defined(MOVED)
vec4 boxPaint(vec2 uv, out vec4 fill);

// The uv stage has run already, and may have carried the border under the words.
void material(Params p, inout Surface s) {
  vec4 fill;
  paintBeforeLayers = boxPaint(s.uv, fill);
}
#else
void material(Params p, inout Surface s) {
  paintBeforeLayers = vec4(toSrgb(s.base), 1) * s.alpha;
}
#endif

// How far the limit applies. On a box that is the whole face, so that no patch shows behind the words, but not the rim.
float limitShare(Params p, Surface s) {
  if (!p.painted) return 1.;
  vec2 at = s.box * s.cssSize, beyond = max(max(p.words.xy - at, at - p.words.zw), 0.);
  float nearWords = 1. - smoothstep(0., 4., length(beyond) - s.cssSize.x / s.size.x);
  return max(smoothstep(.6 * p.rim, p.rim, edgeAt(s.uv)), nearWords) * s.inside;
}

// The luminances of four of the words' colours, which may be translucent, on a ground of luminance `own`.
vec4 wordsOn(Params p, int four, float own) {
  vec4 roots = mix(vec4(sqrt(own)), p.roots[four], p.opacities[four]);
  return roots * roots;
}

// It runs after every other layer, and brings what they have drawn back within the words' limits.
void finish(Params p, Surface s, inout vec4 color) {
  vec4 paint = p.painted ? paintBeforeLayers : vec4(0), drawn = premultiply(color);
  float share = limitShare(p, s);
  if (share == 0. || p.opaqueOnly && paint.a < .98) return;
  vec3 under = p.page;
#ifdef OVERLAY
  under = paint.rgb + (1. - paint.a) * under;
#endif
  vec3 shown = toLinear(p.keepsAlpha ? clamp(color.rgb, 0., 1.) : drawn.rgb + (1. - drawn.a) * under);
  float own = luminanceOfLight(toLinear(paint.rgb + (1. - paint.a) * p.ground)), given = luminanceOfLight(shown);
  float limited = limitedLuminance(given, own, wordsOn(p, 0, own), p.ratio);
  if (p.manyColors) limited = limitedLuminance(limited, own, wordsOn(p, 1, own), p.ratio);
  if (limited == given) return;
  vec3 wanted = toSrgb(withLuminance(shown, limited));
  vec4 result = p.keepsAlpha ? vec4(wanted, 1) * drawn.a : colorToShow(wanted, under, drawn.a);
  color = straight(mix(drawn, result, share));
}
