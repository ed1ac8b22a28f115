/** A `#define` line for each name whose value is truthy. */
export const defines = (switches: Record<string, unknown>): string =>
  Object.keys(switches)
    .map((name) => (switches[name] ? `#define ${name}\n` : ''))
    .join('');
