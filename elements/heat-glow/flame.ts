// A lazy chunk: the shape that a tag with no subject heats.

const path =
  'M44 0C48 24 80 36 80 68C80 90 62 104 40 104C18 104 0 90 0 68C0 54 7 44 16 36C17 45 21 50 27 52C24 30 30 12 44 0Z' +
  'M41 60C33 68 27 74 27 82C27 90 33 94 40 94C48 94 54 90 54 82C54 73 44 70 41 60Z';

export const flame = { path, strokeWidth: 0, inset: 0.18 };
