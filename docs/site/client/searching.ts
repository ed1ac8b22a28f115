// What the searches of the site, the gallery and the playground have in common.

const plain = (text: string): string => text.toLowerCase().replaceAll('colour', 'color');

/** Whether `text` has every word of the query, in either spelling of colour. */
export function hasWords(text: string, query: string): boolean {
  const words = plain(query).match(/[^\s<>]+/g) ?? [];
  const searched = plain(text);
  return words.every((word) => searched.includes(word));
}

/** `stops` are a search box and then its results. The arrows move through them, and Enter in the box takes the first. */
export function stepThrough(stops: readonly HTMLElement[], event: KeyboardEvent): void {
  const at = stops.indexOf(event.target as HTMLElement);
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) stops[at + step]?.focus();
  else if (event.key === 'Enter' && at === 0) stops[1]?.click();
  else return;
  event.preventDefault();
}
