/** What a promise gives, or `undefined` if it fails or takes longer than this. */
export function within<T>(milliseconds: number, promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    void promise.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
  });
}
