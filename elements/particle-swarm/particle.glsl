uniform sampler2D uSprings;
// 1 while any particle is off its spring's rest.
uniform float uStirred;
// How far particles scatter, in CSS pixels.
uniform float uScatter;
// The phases of the drift, in turns.
uniform vec2 uTurns;

Grain grainOf(int index) {
  vec4 home;
  vec4 color;
  fly(index, home, color);
  vec4 chance = chanceOf(index + seed * 7919);
  vec2 moved = uStirred > 0. ? texelFetch(uSprings, texelOf(index), 0).xy : vec2(0);
  if (drift > 0.) moved += drift * chance.w * sin(6.2831853 * (uTurns + chance.yz));
  float width = home.z * size * (1. - variation * chance.x * chance.x);
  if (progress < 1.) {
    // Each comes in along an eddy, and slows as it lands.
    float away = 1. - clamp((progress - .2 * (home.x + .5) - .2 * chance.w) / .6, 0., 1.);
    vec2 place = home.xy * uSize / uScatter;
    vec2 way = sin(6.2831853 * chance.y + vec2(0, 1.5707963)) * sqrt(chance.z) * .7;
    way += eddyAt(place * .5 + way * away + float(seed)) * .5;
    moved += way * uScatter * away * (.3 + .7 * away);
    color *= 1. - smoothstep(.65, 1., away);
    width *= 1. - .35 * away;
  }
  return Grain(home.xy + .5 + moved / uSize, width, color);
}
