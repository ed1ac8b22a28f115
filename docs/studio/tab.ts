// What each of the studio's two tabs gives to the page.
import type { Param } from 'shader-elements';
import { control } from '../editor/controls.js';
import type { FileUse } from '../editor/fields.js';
import type { Markup } from '../editor/markup.js';
import type { MapSource } from './map-files.js';

export interface Tab {
  markup(): Markup;
  maps(): MapSource[];
  controls(): unknown;
  /** What is wrong with the work, besides any errors of the preview. */
  problems?(): string[];
  /** What lies over the preview's picture. */
  overlay?(): unknown;
  readonly useFile: FileUse;
}

/** A control that always has a value: an emptied box goes back to the one before. */
export const field = (
  id: string,
  label: string,
  param: Param & { slider?: [number, number] },
  value: string | number,
  set: (text: string, gesture?: string) => void,
) =>
  control({
    id,
    row: { ...param, attribute: id, label },
    value: `${value}`,
    set: (text, gesture) => text !== null && set(`${text}`, gesture),
  });
