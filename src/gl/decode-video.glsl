// Premultiplied sRGB in, linear colour with straight alpha out.
uniform sampler2D uFrame;
out vec4 fragment;

void main() {
  vec4 texel = texelFetch(uFrame, ivec2(gl_FragCoord.xy), 0);
  vec3 encoded = texel.rgb / max(texel.a, 1e-4);
  vec3 curved = pow((encoded + .055) / 1.055, vec3(2.4));
  fragment = vec4(mix(encoded / 12.92, curved, greaterThan(encoded, vec3(.04045))), texel.a);
}
