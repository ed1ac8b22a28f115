// Each particle hangs on a spring from its home, and pointers push it. It holds how far it is from home, in CSS pixels,
// and how far it moves in a step.
uniform sampler2D uHomes;
uniform sampler2D uSprings;
uniform vec2 uSize;
uniform float uRadius;
// The share of its speed that a particle keeps, and the share of everything that is left as the swarm comes to rest.
uniform vec2 uKept;
uniform float uPointerCount;
// Where each pointer was and is in this step, in CSS pixels from the box's middle.
uniform vec4 uPointers[MAX_POINTERS];
out vec4 fragment;

void main() {
  ivec2 texel = ivec2(viewportPixel());
  vec3 chance = hash(ivec3(texel, 2));
  vec4 state = texelFetch(uSprings, texel, 0);
  vec2 at = texelFetch(uHomes, texel, 0).xy * uSize + state.xy;
  vec2 speed = state.zw * uKept.x - state.xy * mix(.005, .012, chance.x);
  float radius = uRadius * mix(.75, 1.45, chance.y * chance.y);
  for (int i = 0; i < int(uPointerCount); i++) {
    vec2 moved = uPointers[i].zw - uPointers[i].xy;
    vec2 away = at - uPointers[i].xy;
    away -= moved * clamp(dot(away, moved) / (dot(moved, moved) + 1e-6), 0., 1.);
    float near = max(0., 1. - length(away) / radius);
    speed += away / (length(away) + 1e-3) * near * near * uRadius * .075;
    // A fast pointer drags particles along in its wake.
    speed += moved / (1. + length(moved) / uRadius * 2.) * near * .3 * chance.z;
  }
  fragment = vec4(state.xy + speed, speed) * uKept.y;
}
