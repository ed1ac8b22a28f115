// The subject's left, top, width and height, as fractions of the box.
uniform vec4 uRectangle;
uniform sampler2D uPicture, uNormalMap;
// Where a DRAWN picture's own box lies in it.
uniform vec4 uDrawnBox;

#ifdef PICTURE
vec4 imageAt(vec2 uv, float pixels) {
  #ifdef DRAWN
  return offscreenAt(uPicture, uDrawnBox, clamp(uv, .5 / uDrawnBox.zw, 1. - .5 / uDrawnBox.zw), 0.);
  #else
  vec4 color = textureLod(uPicture, uv, log2(max(pixels * uvDx.x * float(textureSize(uPicture, 0).x), 1.)));
    #ifndef PREMULTIPLIED
  color.rgb = toSrgb(color.rgb) * color.a;
    #endif
  return color;
  #endif
}
#endif

#ifdef ROUNDED
// In CSS pixels, clockwise from the top left.
uniform vec4 uRadiiX, uRadiiY;
#endif

// CSS pixels from a point of the box to its edge, positive inside.
float depthInBox(vec2 box) {
  vec2 room = min(box, 1. - box) * uCssSize;
#ifdef ROUNDED
  int corner = box.y < .5 ? int(box.x > .5) : 3 - int(box.x > .5);
  vec2 radius = max(vec2(uRadiiX[corner], uRadiiY[corner]), 1e-3), past = 1. - room / radius;
  if (min(past.x, past.y) > 0.) return (1. - length(past)) * min(radius.x, radius.y);
#endif
  return min(room.x, room.y);
}

float cropAt(vec2 uv) {
  return depthInBox(uRectangle.xy + uv * uRectangle.zw) / (uCssSize.y * uRectangle.w);
}

// How much of a pixel the box's rounded corners leave.
float withinCorners(Surface s) {
  return clamp(depthInBox(s.box) * s.size.x / s.cssSize.x + .5, 0., 1.);
}

Surface surfaceAt(vec2 pixel) {
  Surface s = blankSurface(pixel, uBox.zw);
  subjectSize *= uRectangle.zw;
  s.uv = (s.box - uRectangle.xy) / uRectangle.zw;
  s.inside = float(s.uv == clamp(s.uv, 0., 1.) && s.box == clamp(s.box, 0., 1.));
#ifdef ROUNDED
  s.inside *= withinCorners(s);
#endif
  s.texel = uScreenPixel / (uBox.zw * uRectangle.zw);
  uvDx = vec2(s.texel.x, 0);
  uvDy = vec2(0, s.texel.y);
#ifdef PICTURE
  #ifdef DRAWN
  vec2 texels = uDrawnBox.zw;
  #else
  vec2 texels = vec2(textureSize(uPicture, 0));
  #endif
  s.texel = max(s.texel, 1. / texels);
#endif
  runUv(s);

#ifdef PICTURE
  #ifdef MOVED
  s.baseUv = mix(s.baseUv, wrapBase(s.baseUv), s.inside);
  #endif
  // A grid cell shows one texel of an enlarged picture, so that small sprites stay crisp.
  if (uScreenPixel < 1. && uvDx.x * texels.x < 1.001) s.baseUv = (floor(s.baseUv * texels + 1e-3) + .5) / texels;
  #ifdef DRAWN
  vec2 at = mix(s.baseUv, clamp(s.baseUv, .5 / texels, 1. - .5 / texels), s.inside);
  vec4 picture = offscreenAt(uPicture, uDrawnBox, at, max(log2(uvDx.x * texels.x) - .01, 0.) * s.inside);
  s.alpha = picture.a;
    #ifdef ROUNDED
  if (s.box == clamp(s.box, 0., 1.)) s.alpha *= withinCorners(s);
    #endif
  #else
  vec4 picture = textureGrad(uPicture, s.baseUv, uvDx, uvDy);
    #ifdef HAIRLINES
  picture = withHairlines(picture, uPicture, s.baseUv, 1. / (uBox.zw * uRectangle.zw));
    #endif
  s.alpha = picture.a * s.inside;
  #endif
  #ifdef PREMULTIPLIED
  picture.rgb = toLinear(picture.rgb / max(picture.a, 1e-4));
  #endif
  s.base = picture.rgb;
#endif
#ifdef NORMAL_MAP
  s.normal = normalize(textureLod(uNormalMap, fract(s.normalUv), 0.).xyz * 2. - 1.);
#elif defined(RELIEF)
  s.normal = reliefNormal(s.baseUv);
#endif

#ifdef KEYED
  vec4 ground = liftOffGround(s);
#endif
  runMaterial(s);
  s.color = s.base;
  runLight(s);
  runEmit(s);
#ifdef KEYED
  layOnGround(s, ground);
#endif
  return s;
}
