// Colours the density that the sprites have added up to.
uniform sampler2D uDensity;

const float EDGE = .06;

void main() {
  float density = texel(uDensity, ivec2(viewportPixel())).a;
  float slope = fwidth(density) + 1e-3;
  float alpha = SMOOTH ? clamp((density - EDGE) / slope + .5, 0., 1.) : step(EDGE, density);
  emit(colorAt((1. - density) / (1. - EDGE)) * vec4(1, 1, 1, alpha), ownCell());
}
