const SENTENCE = 'Billing that pays off for every team on the day that you switch it on ';

/** Fills a box with a heading of that many letters, which takes about the same room for any number, and returns it. */
export function addHeadline({ element }, letters) {
  const words = SENTENCE.repeat(Math.ceil(letters / 50));
  const heading = document.createElement('h1');
  heading.style.cssText = `margin: 40px; font: 800 ${720 / Math.sqrt(letters)}px/1.2 sans-serif; color: #fff`;
  heading.textContent = new RegExp(`(\\s*\\S){${letters}}`).exec(words)[0];
  return element.appendChild(heading);
}
