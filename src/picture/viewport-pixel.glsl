in vec2 vInViewport;

// This pixel's centre, from the viewport's bottom left. Rounding makes it as exact as gl_FragCoord, which takes a
// seventh of a small shader's time in software GL.
vec2 viewportPixel() {
  return floor(vInViewport) + .5;
}
