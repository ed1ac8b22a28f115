import { resize } from '../../gl/context.js';
import { cropOf, type AtlasCanvas, type Drawn, type Presenter } from './presenter.js';
import { placementOf } from './tag-canvas.js';

/** Copies each view's cell into its 2D canvas. */
export class CopyPresenter implements Presenter {
  #staging?: HTMLCanvasElement;

  present(atlas: AtlasCanvas, views: readonly Drawn[]): void {
    const source = views.length > 1 ? this.#stage(atlas) : atlas;
    for (const { canvas, frame, size } of views) {
      const { width, height } = frame;
      const context = canvas.prepare(width, height, placementOf(frame, size!)).getContext('2d')!;
      context.clearRect(0, 0, width, height);
      context.drawImage(source, ...cropOf(atlas, frame), 0, 0, width, height);
    }
  }

  trim(): void {
    if (this.#staging) resize(this.#staging, 0, 0);
  }

  /** Reading a GL canvas is the costly step, so for several views it happens once. */
  #stage(atlas: AtlasCanvas): HTMLCanvasElement {
    this.#staging ??= document.createElement('canvas');
    const context = resize(this.#staging, atlas.width, atlas.height).getContext('2d')!;
    context.clearRect(0, 0, atlas.width, atlas.height);
    context.drawImage(atlas, 0, 0);
    return this.#staging;
  }
}
