// Which browser engine runs the page, for faults that no feature test can find.

export const isWebKit = (): boolean => navigator.vendor.startsWith('Apple');

export const isFirefox = (): boolean => CSS.supports('-moz-appearance', 'none');
