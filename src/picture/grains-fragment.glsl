in vec3 vDisc;
in vec4 vColor;
out vec4 fragment;

void main() {
  // Rounding undoes the errors of interpolation, so a grain is the same wherever its viewport lies.
  vec3 disc = round(vDisc) / 16.;
  fragment = vColor * clamp(disc.z + .5 - distance(gl_FragCoord.xy - uViewport.xy, disc.xy), 0., 1.);
}
