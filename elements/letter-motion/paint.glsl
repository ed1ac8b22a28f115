uniform sampler2D uAtlas;
uniform vec2 uAtlasSize;
in vec2 vUv;
in vec4 vLook;
out vec4 fragment;

void main() {
#ifdef BLURS
  // Four taps of a mipmap, half a texel apart each way, are close to a Gaussian with 0.7 of that texel as its radius.
  float texel = vLook.y / .7, level = log2(max(texel, 1.));
  vec2 reach = .5 * texel / uAtlasSize, across = reach * vec2(1, -1);
  vec4 color;
  if (texel < .05) color = textureLod(uAtlas, vUv, 0.);
  else color = (textureLod(uAtlas, vUv + reach, level) + textureLod(uAtlas, vUv - reach, level)
    + textureLod(uAtlas, vUv + across, level) + textureLod(uAtlas, vUv - across, level)) / 4.;
#else
  vec4 color = textureLod(uAtlas, vUv, 0.);
#endif
  fragment = color * vLook.x * clamp(min(vLook.z, vLook.w) + .5, 0., 1.);
}
