// The subject's left, top, width and height, as fractions of the box.
uniform vec4 uRectangle;
// The box in this viewport's pixels; the width of a screen pixel in them; and 1 to draw emitted light only.
uniform vec4 uShot;
uniform sampler2D uPicture, uNormalMap;
out vec4 fragment;

void main() {
  vec2 up = viewportPixel();
  // The box may cut a grid's last cells short of their centres.
  Surface s = blankSurface(min(vec2(up.x, uViewport.w - up.y), uShot.xy - uShot.z / 2.), uShot.xy);
  s.uv = (s.box - uRectangle.xy) / uRectangle.zw;
  s.inside = float(s.uv == clamp(s.uv, 0., 1.));
  s.texel = uShot.z / (uShot.xy * uRectangle.zw);
  uvDx = vec2(s.texel.x, 0);
  uvDy = vec2(0, s.texel.y);
#ifdef PICTURE
  s.texel = max(s.texel, 1. / vec2(textureSize(uPicture, 0)));
#endif
  runUv(s);

#ifdef PICTURE
  #ifdef MOVED
  s.baseUv = wrapBase(s.baseUv);
  #endif
  // A grid cell shows one texel of an enlarged picture, so that small sprites stay crisp.
  vec2 texels = vec2(textureSize(uPicture, 0));
  if (uShot.z < 1. && uvDx.x * texels.x < 1.001) s.baseUv = (floor(s.baseUv * texels + 1e-3) + .5) / texels;
  vec4 picture = textureGrad(uPicture, s.baseUv, uvDx, uvDy);
  #ifdef PREMULTIPLIED
  picture.rgb = toLinear(picture.rgb / max(picture.a, 1e-4));
  #endif
  s.base = picture.rgb;
  s.alpha = picture.a * s.inside;
#endif
#ifdef NORMAL_MAP
  s.normal = normalize(textureLod(uNormalMap, fract(s.normalUv), 0.).xyz * 2. - 1.);
#elif defined(RELIEF)
  s.normal = reliefNormal(s.baseUv);
#endif

  runMaterial(s);
  s.color = s.base;
  runLight(s);
  runEmit(s);
  vec4 color = encode(s);
#ifdef FINISH
  runFinish(s, color);
#endif
  fragment = premultiply(color);
#ifdef GLOW
  if (uShot.w > 0.) fragment = vec4(mix(s.spill, s.emission, s.alpha), s.alpha);
#endif
}
