uniform int se_alpha;  // 0 opaque, 1 straight, 2 premultiplied
// The picture under a filter, whose shape an opaque result keeps.
uniform sampler2D se_shape;

#ifdef SE_ASSERTS
// The mark of the first assertion that failed at this pixel.
int se_failed = -1;

void st_assert(bool holds, int mark) {
  if (!holds && se_failed < 0) se_failed = mark;
}

void st_assert(bool holds) {
  st_assert(holds, 0);
}
#endif

void se_write(vec4 color) {
#ifdef SE_ASSERTS
  // Red, green, blue or yellow.
  if (se_failed >= 0) color = vec4(se_failed == 0 || se_failed > 2, se_failed == 1 || se_failed > 2, se_failed == 2, 1);
#endif
#ifdef SE_BUFFER
  se_fragment = color;
#else
  float opaque = 1.;
#ifdef SE_FILTER
  opaque = textureLod(se_shape, viewportPixel() / uViewport.zw, 0.).a;
#endif
  color = clamp(vec4(color.rgb, se_alpha == 0 ? opaque : color.a), 0., 1.);
  se_show(vec4(color.rgb * (se_alpha == 2 ? 1. : color.a), color.a));
#endif
}
