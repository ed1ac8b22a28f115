// Stands before a user's source, where none of its macros can reach. The odd names keep clear of the user's own.
out vec4 se_fragment;

// gl_FragCoord as it would be if the tag had the drawing buffer to itself.
vec4 se_fragCoord() {
  return vec4(viewportPixel(), .5, 1);
}

// Takes premultiplied colour. Browsers disagree about a channel that exceeds alpha, so light takes the alpha that it needs.
void se_show(vec4 color) {
  color = clamp(color, 0., 1.);
  se_fragment = vec4(color.rgb, max(max(color.r, color.g), max(color.b, color.a)));
}
