// The ground shows nothing but the shadow on it.
uniform sampler2D uShadow;
uniform float uDarkness;
uniform vec4 uShot[2];
in vec4 vUvs;
out vec4 fragment;

void main() {
  vec2 shade = texture(uShadow, vUvs.xy).rg;
  float dark = 1. - (1. - .75 * shade.r) * (1. - .6 * shade.g);
  // It fades out before the sides of the box, which would otherwise show as an edge.
  vec2 at = gl_FragCoord.xy - uViewport.xy;
  at.y = uViewport.w - at.y;
  vec2 room = smoothstep(0., .075, min(at, uShot[0].xy - at) / min(uShot[0].x, uShot[0].y));
  fragment = vec4(0, 0, 0, uDarkness * dark * room.x * room.y);
}
