/** A uniform's name as an attribute's: `glowSize`, `glow_size` and `GLOW_SIZE` all give `glow-size`. */
export const hyphenate = (name: string): string =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1-$2')
    .replace(/(?!^)_/g, '-')
    .toLowerCase();
