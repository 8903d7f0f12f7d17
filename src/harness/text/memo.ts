/** Computes once for each object, and keeps nothing alive. */
export function memo<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const values = new WeakMap<K, V>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as V;
  };
}

const MAX_CACHED_CHARS = 40_000_000;

/** Remembers what `derive` makes of a text, forgetting the least recently used texts past a total size. */
export function cachedByText<T>(derive: (text: string) => T): (text: string) => T {
  const cache = new Map<string, T>();
  let chars = 0;
  return (text) => {
    const known = cache.get(text);
    const value = known ?? derive(text);
    if (!cache.delete(text)) chars += text.length;
    for (const oldest of cache.keys()) {
      if (chars <= MAX_CACHED_CHARS) break;
      cache.delete(oldest);
      chars -= oldest.length;
    }
    cache.set(text, value);
    return value;
  };
}
