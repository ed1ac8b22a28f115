/** The top of the site. Every script is served from its folder site/. */
export const SITE = new URL('..', import.meta.url).href;

/** The full address of a file of the site, which works from any page while the site is served. */
export const onSite = (path: string): string => SITE + path;
