/** Keeps the page in view in the sidebar, marks the section being read, and unfolds an attribute that a link leads to. */
export function enableOutline(): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>('.outline a')];
  const target = (hash: string) => document.getElementById(decodeURIComponent(hash.slice(1)));

  function mark(): void {
    const current = links.findLast((link) => target(link.hash)!.getBoundingClientRect().top < innerHeight / 3);
    for (const link of links) link.ariaCurrent = link === current ? 'location' : null;
  }

  function unfold(): void {
    const details = location.hash.startsWith('#attribute-') && target(location.hash)?.closest('details');
    if (!details) return;
    details.open = true;
    target(location.hash)!.scrollIntoView();
  }

  const current = document.querySelector<HTMLElement>('.manual > .sidebar [aria-current]');
  current?.parentElement!.scrollTo(0, current.offsetTop - innerHeight / 2);
  addEventListener('scroll', mark, { passive: true });
  addEventListener('hashchange', unfold);
  mark();
  unfold();
}
