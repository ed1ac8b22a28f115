import { resize } from '../../gl/context.js';
import { cropOf, type Presenter } from './presenter.js';
import { placementOf } from './tag-canvas.js';

let staging: HTMLCanvasElement | undefined;

/** Copies each tag's cell into its 2D canvas. Reading a GL canvas is the costly step, so it happens once. */
export const copyPresenter: Presenter = {
  present(atlas, tags) {
    let source = atlas;
    if (tags.length > 1) {
      source = resize((staging ??= document.createElement('canvas')), atlas.width, atlas.height);
      const context = source.getContext('2d')!;
      context.clearRect(0, 0, atlas.width, atlas.height);
      context.drawImage(atlas, 0, 0);
    }
    for (const { canvas, frame, cell, size } of tags)
      canvas.copy(source, cropOf(atlas, cell), placementOf(frame, size!));
  },
  trim() {
    if (staging) resize(staging, 0, 0);
  },
};
