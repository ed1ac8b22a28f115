// The model as the ground sees it. Depth is the height above the ground, as a share of the height that still casts.
out vec4 fragment;

void main() {
  // Red is what all but touches, and green what merely stands over the place.
  float low = 1. - gl_FragCoord.z;
  fragment = vec4(pow(low, 14.), low * low, 0, 1);
}
