/** Keeps the last results by key. The keys are made of revisions, so nothing in it goes stale. */
export function createMemory<T>(most: number): (key: string, work: () => T) => T {
  const known = new Map<string, T>();
  return (key, work) => {
    const result = known.has(key) ? (known.get(key) as T) : work();
    known.delete(key);
    known.set(key, result);
    for (const oldest of [...known.keys()].slice(0, -most)) known.delete(oldest);
    return result;
  };
}
