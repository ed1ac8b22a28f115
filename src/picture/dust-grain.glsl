Grain grainOf(int index) {
  int columns = int(uCells.y);
  ivec2 cell = ivec2(index % columns, index / columns);
  float age = ageOf(cell);
  if (age <= 0. || age >= 1.) return Grain(vec2(0), 0., vec4(0));
  vec2 home = (vec2(cell) + .5) * uCells.x - uPictureBox.xy;
  vec4 chance = chanceOf(index + int(uSeed * 7919.));

  // The wind picks it up, and eddies bend its way twice.
  float flown = age * (.7 + .3 * age) * (.4 + .9 * chance.x);
  vec2 place = home / uReach;
  vec2 moved = (wind() * .5 + eddyAt(place * .6 + uSeed) * .22) * flown;
  moved += (wind() * .5 + eddyAt((place + moved * 2.) * .9 + uSeed + 3.) * .3) * flown;
  moved += (chance.yz - .5) * .22 * flown;

  // Some grains are soon gone, and others go far.
  float left = 1. - smoothstep(.1, .5 + .5 * chance.w, age);
  // It starts as a disc that covers its cell.
  float size = uCells.x * mix(.6, 1.3, left);
  vec4 color = offscreenAt(uPicture, uPictureBox, home / uPictureBox.zw, 0.);
  return Grain((home + moved * uReach) / uPictureBox.zw, size / uPictureBox.z, color * sqrt(left));
}
