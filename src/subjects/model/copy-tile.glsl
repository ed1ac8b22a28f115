// Premultiplied sRGB, with transparency in place of alpha.
uniform sampler2D uTile;
// Bloom wants linear light. The tile keeps it encoded, or dark glows would band.
uniform bool uLinear;
out vec4 fragment;

void main() {
  vec4 drawn = texelFetch(uTile, ivec2(viewportPixel()), 0);
  float alpha = 1. - drawn.a;
  // Colour and alpha round separately, and colour must never end up the larger.
  vec3 color = min(drawn.rgb, alpha);
#ifdef GLOW
  if (uLinear) color = toLinear(color / max(alpha, 1e-4)) * alpha;
#endif
  fragment = vec4(color, alpha);
}
