type Theme = 'light' | 'dark';

const { dataset } = document.documentElement;
const prefersDark = matchMedia('(prefers-color-scheme: dark)');

const systemTheme = (): Theme => (prefersDark.matches ? 'dark' : 'light');

export const shownTheme = (): Theme => (dataset.theme as Theme) || systemTheme();

export function onThemeChange(listener: () => void): void {
  prefersDark.addEventListener('change', listener);
  new MutationObserver(listener).observe(document.documentElement, { attributeFilter: ['data-theme'] });
}

export function enableThemeSwitch(): void {
  document.querySelector('#site-theme')!.addEventListener('click', () => {
    const chosen = shownTheme() === 'dark' ? 'light' : 'dark';
    // Choosing the system's own theme goes back to following it.
    dataset.theme = chosen === systemTheme() ? '' : chosen;
    localStorage.theme = dataset.theme;
  });
}
