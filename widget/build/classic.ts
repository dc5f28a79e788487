import type { Rolldown } from 'vite';

/**
 * A classic script can neither export nor import, yet the chunks that it loads on demand need its preact and its
 * components. So all are built as CommonJS, and wrapped: `widget.js` gets `loadChunk` of `main.ts` as its `require`,
 * and a chunk's `require` gives the exports of `widget.js`.
 */
export const CLASSIC: Rolldown.OutputOptions = {
  format: 'cjs',
  dynamicImportInCjs: false,
  generatedCode: { symbols: false },
  postBanner({ isEntry, isDynamicEntry, moduleIds }) {
    if (isEntry) return '((exports,require=file=>exports.loadChunk(file,exports))=>{';
    if (!isDynamicEntry)
      throw new Error(`Two views on demand share ${moduleIds}: import it in widget.js, or join them.`);
    return 'document.currentScript.define((exports,require)=>{';
  },
  postFooter: ({ isEntry }) => (isEntry ? '})({})' : '})'),
};
