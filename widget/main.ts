import { defineElements } from './define.ts';
import { lastServer } from './shops.ts';

const { src, nonce } = (document.currentScript as HTMLScriptElement | null) ?? {};

/**
 * Loads a chunk for `build/classic.ts`. It lies beside this script, or on the server when a site's cache has copied the
 * script.
 */
export function loadChunk(file: string, shared: object): Promise<object> {
  const from = (base?: string): Promise<object> =>
    new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), {
        src: new URL(file, base),
        nonce,
        define(run: (exports: object, require: () => object) => void) {
          const exports = {};
          run(exports, () => shared);
          resolve(exports);
        },
      });
      // What loads without calling `define`, such as a site's own error page, has failed too.
      script.onload = script.onerror = () => {
        script.remove();
        reject();
      };
      document.head.append(script);
    });
  return from(src).catch(() => from(`${lastServer()}/`));
}

defineElements(src);
