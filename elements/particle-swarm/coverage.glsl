// How much of each cell of the box the subject covers. Its mipmaps are a tree of those shares.
out vec4 fragment;

void main() {
  fragment = vec4(uEven > 0. ? 1. : subjectAt(viewportPixel() / uViewport.zw).a);
}
