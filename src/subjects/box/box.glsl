// Premultiplied sRGB.
uniform vec4 uFill, uBorderColors[4];
uniform sampler2D uBackground;
// The background stops at the border.
uniform bool uPadded;

// The share of a pixel that lies within an edge this many CSS pixels away.
float boxCoverage(float depth) {
  return clamp(depth * uBox.z / (uBoxSize.x * uScreenPixel) + .5, 0., 1.);
}

// The element's background with its border over it, and the background alone.
vec4 boxPaint(vec2 uv, out vec4 fill) {
  // Under a grid a border is at least a cell wide, or most cells would miss it.
  vec4 borders = max(uBorders, sign(uBorders) * uBoxSize.x / uBox.z * float(uScreenPixel < 1.));
  float edge = edgeAt(uv), outer = boxCoverage(edge);
#ifdef EVEN_BORDER
  float within = boxCoverage(edge - borders.x);
  vec4 border = uBorderColors[0];
#else
  vec2 at = uv * uBoxSize, inner = uBoxSize - borders.wx - borders.yz;
  float within = boxCoverage(outlineAt(at - borders.wx, inner, max(uRadiiX - borders.wyyw, 0.), max(uRadiiY - borders.xxzz, 0.)).z);
  // Two sides meet on the line from the outer corner to the inner one.
  vec4 depths = (vec4(at.y, uBoxSize - at, at.x) + 1.) / max(borders, 1e-3);
  vec4 border = min(depths.x, depths.y) < min(depths.z, depths.w)
    ? depths.x < depths.y ? uBorderColors[0] : uBorderColors[1]
    : depths.z < depths.w ? uBorderColors[2] : uBorderColors[3];
#endif
  float line = max(outer - within, 0.);
#ifdef PAINTED
  vec4 paint = fill = textureLod(uBackground, uv, 0.) * float(outer > 0.);
#else
  vec4 paint = uFill;
  fill = uFill * (uPadded ? within : outer);
#endif
  return fill + (border - (uPadded ? vec4(0) : paint * border.a)) * line;
}

Surface surfaceAt(vec2 pixel) {
  Surface s = blankSurface(pixel, uBox.zw);
  s.texel = uScreenPixel / uBox.zw;
  uvDx = vec2(s.texel.x, 0);
  uvDy = vec2(0, s.texel.y);
  s.inside = boxCoverage(edgeAt(s.uv));
  runUv(s);
#ifdef MOVED
  s.baseUv = mix(s.baseUv, wrapBase(s.baseUv), float(s.uv == clamp(s.uv, 0., 1.)));
#endif
  vec4 fill, paint = boxPaint(s.baseUv, fill);
#ifdef MOVED
  // Corners that have moved inwards leave no holes.
  paint += boxPaint(s.uv, fill) * (1. - boxCoverage(edgeAt(s.baseUv)));
#endif
  paint = straight(paint);
  s.base = toLinear(paint.rgb);
  s.alpha = paint.a * float(s.inside > 0.);
  s.normal = reliefNormal(s.baseUv);
  runMaterial(s);
  s.color = s.base;
  runLight(s);
  runEmit(s);
  return s;
}

#ifdef OVERLAY
// The thinnest colour that turns the paint which the browser shows under the picture into `color`.
vec4 overlay(Surface s, vec4 color) {
  vec4 fill, under = boxPaint(s.uv, fill), wanted = premultiply(color);
  #ifdef REDRAWS_BORDER
  under = fill;
  #endif
  // What lies under the picture cannot be taken away.
  wanted += under * max(1. - wanted.a / max(under.a, 1e-3), 0.);
  vec4 change = wanted - under, needs = max(abs(change) - 1e-3, 0.) / max(mix(under, 1. - under, step(0., change)), 1e-3);
  float alpha = min(max(max(needs.r, needs.g), max(needs.b, change.a > 0. ? needs.a : 0.)), max(wanted.a, under.a));
  return straight(vec4(wanted.rgb - (1. - alpha) * under.rgb, alpha));
}
#endif
