uniform sampler2D uWithout, uWith, uMask;
uniform vec4 uBox;
uniform float uStrength;
out vec4 fragment;

void main() {
  vec2 up = viewportPixel();
  float share = uStrength;
#ifdef MASK
  vec4 mask = textureLod(uMask, (vec2(up.x, uViewport.w - up.y) - uBox.xy) / uBox.zw, 0.);
  share *= mask.r * mask.a;
#endif
  fragment = mix(texelFetch(uWithout, ivec2(up), 0), texelFetch(uWith, ivec2(up), 0), share);
}
