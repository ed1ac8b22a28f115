// One direction of a Gaussian blur: narrow for the shadow of contact in red, and wide for the soft one in green.
uniform sampler2D uCast;
// The wide blur's step, in UV.
uniform vec2 uStep;
out vec4 fragment;

void main() {
  vec2 at = viewportPixel() / uViewport.zw;
  vec3 sum = vec3(0);
  for (float i = -12.; i < 12.5; i++) {
    sum += exp(-i * i / 50.) * vec3(texture(uCast, at + i * .3 * uStep).r, texture(uCast, at + i * uStep).g, 1);
  }
  fragment = vec4(sum.xy / sum.z, 0, 1);
}
