export function* batchesOf<T>(items: T[], size: number): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** For a promise that is awaited later, or never: until then its failure must not count as unhandled. */
export function forLater<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {});
  return promise;
}

/** Each batch with what was loaded for it. The database works on the next one while the caller works on this. */
export async function* readAhead<Batch, Loaded>(
  batches: Iterable<Batch> | AsyncIterable<Batch>,
  load: (batch: Batch) => Promise<Loaded>,
): AsyncGenerator<[Batch, Loaded]> {
  let previous: Promise<[Batch, Loaded]> | undefined;
  for await (const batch of batches) {
    const loading = forLater(load(batch).then((loaded): [Batch, Loaded] => [batch, loaded]));
    if (previous) yield await previous;
    previous = loading;
  }
  if (previous) yield await previous;
}
