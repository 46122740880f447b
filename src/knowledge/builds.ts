import { LRUCache } from 'lru-cache';

/** Keeps the latest few builds by key. Callers share one in progress, and a failed one is tried again. */
export function builds<Built>(max: number) {
  const cache = new LRUCache<string, Promise<Built>>({ max });
  return {
    get(key: string, build: () => Promise<Built>): Promise<Built> {
      const known = cache.get(key);
      if (known) return known;
      const started = build();
      cache.set(key, started);
      started.catch(() => cache.peek(key) === started && cache.delete(key));
      return started;
    },
    set: (key: string, built: Built) => void cache.set(key, Promise.resolve(built)),
    forget: (key: string) => void cache.delete(key),
    clear: () => cache.clear(),
  };
}
