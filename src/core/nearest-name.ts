// Finds the name that a mistyped one was meant to be.

/** Frederick Damerau's edits: how many letters must be added, removed, replaced or swapped to turn `from` into `to`. */
function editsBetween(from: string, to: string): number {
  // edits[i][j] is that number for the first i letters of `from` and the first j of `to`.
  const edits = [Array.from({ length: to.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= from.length; i++) {
    edits[i] = [i];
    for (let j = 1; j <= to.length; j++) {
      const isSwap = from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1] && i > 1 && j > 1;
      edits[i][j] = Math.min(
        edits[i - 1][j] + 1,
        edits[i][j - 1] + 1,
        edits[i - 1][j - 1] + (from[i - 1] === to[j - 1] ? 0 : 1),
        isSwap ? edits[i - 2][j - 2] + 1 : Infinity,
      );
    }
  }
  return edits[from.length][to.length];
}

/** The nearest of `names`, if it is within one edit for every three letters written, and three at most. */
export function nearestName(written: string, names: readonly string[]): string | undefined {
  let allowed = Math.min(Math.floor(written.length / 3), 3);
  let nearest: string | undefined;
  for (const name of names) {
    if (Math.abs(name.length - written.length) > allowed) continue;
    const edits = editsBetween(written.toLowerCase(), name);
    if (edits > allowed) continue;
    nearest = name;
    allowed = edits - 1;
  }
  return nearest;
}
