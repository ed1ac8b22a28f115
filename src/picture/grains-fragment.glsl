in vec3 vDisc;
in vec4 vColor;
out vec4 fragment;

void main() {
  fragment = vColor * clamp(vDisc.z + .5 - length(vDisc.xy), 0., 1.);
}
