// screens.glsl stands before this.
void finish(Params p, Surface s, inout vec4 color) {
  color = straight(printAt(p, s, pictureAt(s.box).a));
  if (p.grainy) color.rgb = grained(color.rgb, s.box * s.cssSize, p.grain * .5);
}
