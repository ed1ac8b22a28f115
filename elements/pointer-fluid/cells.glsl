out vec4 fragment;

// The cell so many cells from this one. Past the edge, it is the one at the edge.
vec4 cellAt(sampler2D grid, int right, int up) {
  return texelFetch(grid, clamp(ivec2(viewportPixel()) + ivec2(right, up), ivec2(0), ivec2(uViewport.zw) - 1), 0);
}
