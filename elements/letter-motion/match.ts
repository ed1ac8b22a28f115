/** Past this many pairs, all between the same start and the same end counts as different. */
const MOST_PAIRS = 250_000;

/** Matches the longest common subsequence of two stretches, which start at `offset`. */
function matchMiddle(before: string[], after: string[], offset: number, matches: number[]): void {
  if (before.length * after.length > MOST_PAIRS) return;
  const stride = after.length + 1;
  const lengths = new Uint16Array((before.length + 1) * stride);
  for (let i = before.length - 1; i >= 0; i--) {
    for (let j = after.length - 1; j >= 0; j--) {
      const at = i * stride + j;
      lengths[at] =
        before[i] === after[j] ? lengths[at + stride + 1] + 1 : Math.max(lengths[at + stride], lengths[at + 1]);
    }
  }
  let i = 0;
  let j = 0;
  while (i < before.length && j < after.length) {
    if (before[i] === after[j]) {
      matches[offset + j] = offset + i;
      i++;
      j++;
    } else if (lengths[(i + 1) * stride + j] >= lengths[i * stride + j + 1]) i++;
    else j++;
  }
}

/** For each unit of a new text, the index that it had in the old one, or -1. */
export function matchUnits(before: string[], after: string[]): number[] {
  const matches = after.map(() => -1);
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  // A stream can stop in the middle of a word. That has not changed when the rest of it comes.
  if (start === before.length - 1 && after[start]?.startsWith(before[start])) start++;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  for (let n = 0; n < start; n++) matches[n] = n;
  for (let n = 1; n <= end; n++) matches[after.length - n] = before.length - n;
  matchMiddle(before.slice(start, before.length - end), after.slice(start, after.length - end), start, matches);
  return matches;
}
