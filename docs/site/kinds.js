// The kinds of tag, in the order in which the site lists them.

export const KINDS = [
  { kind: 'background', title: 'Backgrounds' },
  { kind: 'material', title: 'Materials' },
  { kind: 'filter', title: 'Filters' },
  { kind: undefined, title: 'Other tags' },
];
