import { resize } from '../../gl/context.js';
import { cropOf, type AtlasCanvas, type DrawnView, type Presenter } from './presenter.js';
import { placementOf, type ViewCanvas } from './view-canvas.js';

/** Copies each view's cell into its 2D canvas. */
export class CopyPresenter implements Presenter {
  readonly #staging = new Map<PredefinedColorSpace, HTMLCanvasElement>();
  /** A 2D canvas keeps the colour space that it began with. */
  readonly #colorSpaces = new WeakMap<ViewCanvas, PredefinedColorSpace>();

  present(atlas: AtlasCanvas, views: readonly DrawnView[]): void {
    const { colorSpace } = views[0];
    const source = views.length > 1 ? this.#stage(atlas, colorSpace) : atlas;
    for (const { canvas, frame, size } of views) {
      const { width, height } = frame;
      if (this.#colorSpaces.get(canvas) !== colorSpace) {
        canvas.discard();
        this.#colorSpaces.set(canvas, colorSpace);
      }
      const context = canvas.prepare(width, height, placementOf(frame, size!)).getContext('2d', { colorSpace })!;
      context.clearRect(0, 0, width, height);
      context.drawImage(source, ...cropOf(atlas, frame), 0, 0, width, height);
    }
  }

  trim(): void {
    for (const canvas of this.#staging.values()) resize(canvas, 0, 0);
  }

  /** Reading a GL canvas is the costly step, so for several views it happens once. */
  #stage(atlas: AtlasCanvas, colorSpace: PredefinedColorSpace): HTMLCanvasElement {
    const staging = this.#staging.get(colorSpace) ?? document.createElement('canvas');
    this.#staging.set(colorSpace, staging);
    const context = resize(staging, atlas.width, atlas.height).getContext('2d', { colorSpace })!;
    context.clearRect(0, 0, atlas.width, atlas.height);
    context.drawImage(atlas, 0, 0);
    return staging;
  }
}
