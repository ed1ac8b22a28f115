// Each particle takes the colour at its home.
uniform sampler2D uHomes;
out vec4 fragment;

void main() {
  vec4 color = subjectAt(texelFetch(uHomes, ivec2(viewportPixel()), 0).xy + .5);
  // Where the subject is faint there are fewer particles already, so each is opaque.
  fragment = uEven > 0. ? color : color / max(color.a, .1);
}
