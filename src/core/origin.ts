// How a request depends on the origin that it goes to.

/** Whether an absolute URL is on the web, and on another origin than the page. */
export const isForeign = (url: string): boolean => /^https?:/.test(url) && !url.startsWith(`${location.origin}/`);

/** What an element's `crossorigin` comes to in `fetch()`. */
export const credentialsFor = (crossOrigin: string | null): RequestCredentials =>
  crossOrigin === 'use-credentials' ? 'include' : 'same-origin';
