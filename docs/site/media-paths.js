// Examples name the site's sample files as `media/NAME`, on every page.

/**
 * @param {string} source
 * @param {string} root leads to the top of the site
 */
export const withMediaAt = (source, root) => source.replace(/(?<=["'`(]|\bsrc=|, )media\//g, () => `${root}media/`);

/** The samples that a tag which moves between its children is shown with. */
export const SLIDES = ['media/picture.png', 'media/dunes.webp', 'media/peaks.webp'];
