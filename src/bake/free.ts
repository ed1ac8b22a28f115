/** Gives arrays' memory back at once. A page of bakes would pile up tens of megabytes before the next collection. */
export function free(...arrays: ArrayBufferView[]): void {
  for (const { buffer } of arrays) (buffer as { transfer?(length: number): unknown }).transfer?.(0);
}
