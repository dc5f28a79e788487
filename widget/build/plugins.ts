import { type Plugin, transformWithOxc } from 'vite';
import cssInjectedByJs from 'vite-plugin-css-injected-by-js';

export const PREACT: Record<string, string> = {
  react: '@preact/compat',
  'react-dom': '@preact/compat',
  'react-dom/client': '@preact/compat/client',
  'react/jsx-runtime': 'preact/jsx-runtime',
  'react/jsx-dev-runtime': 'preact/jsx-runtime',
};

/** A plugin and not `resolve.alias`, which would also hold for the portal's build. */
const preact: Plugin = {
  name: 'lamel:preact',
  enforce: 'pre',
  resolveId(id, importer) {
    const replacement = PREACT[id];
    return replacement ? this.resolve(replacement, importer) : null;
  },
  // Calls of `createElement` are smaller than those of the automatic runtime.
  async transform(source, id) {
    if (!id.endsWith('.tsx')) return null;
    const imports = "import { createElement as __h, Fragment as __Fragment } from 'react';";
    const jsx = { runtime: 'classic', pragma: '__h', pragmaFrag: '__Fragment' } as const;
    return { code: (await transformWithOxc(imports + source, id, { jsx })).code, map: null };
  },
};

const STYLES = '\0lamel:styles';

/**
 * The CSS plugin puts the stylesheet in the script. Its own `<style>` would miss the shadow roots and break under a
 * strict CSP, so it hands the text to `styles.ts` instead, in place of the `?inline` import that the portal uses.
 */
const styles = (folder: string): Plugin[] => [
  {
    name: 'lamel:styles',
    enforce: 'pre',
    resolveId: (id) => (id.endsWith('/widget.css?inline') ? STYLES : null),
    load(id) {
      if (id !== STYLES) return null;
      // The text ends the script, where it compresses best, and so arrives just before the elements first render.
      return `import ${JSON.stringify(`${folder}/widget.css`)};
        let css;
        queueMicrotask(() => { css = globalThis.lamelCss; delete globalThis.lamelCss; });
        export { css as default };`;
    },
  },
  ...cssInjectedByJs({
    topExecutionPriority: false,
    jsAssetsFilterFunction: ({ isEntry }) => isEntry,
    injectCode: (css) => `globalThis.lamelCss = ${css}`,
  }),
];

/** Writes the custom-elements manifest and the typings beside the module. */
const descriptions = (folder: string): Plugin => ({
  name: 'lamel:descriptions',
  async generateBundle({ format }) {
    if (format !== 'es') return;
    // The analyzer takes a second to load, which the tests and the other builds need not wait for.
    const { manifestOf } = await import('./manifest.ts');
    const read = (name: string): Promise<string> => this.fs.readFile(`${folder}/${name}`, { encoding: 'utf8' });
    // The analyzer's references to source files and the base class mean nothing in the package.
    const published = (key: string, value: unknown): unknown =>
      key === 'inheritedFrom' || key === 'superclass' ? undefined : value;
    const files = {
      'custom-elements.json': JSON.stringify(await manifestOf(read), published, 2),
      'widget.d.mts': await read('types.ts'),
      'widget-jsx.d.mts': (await read('jsx.ts')).replace('./types.ts', './widget.mjs'),
    };
    for (const [fileName, source] of Object.entries(files)) this.emitFile({ type: 'asset', fileName, source });
  },
});

/** What the builds of `widget.js` and `widget.mjs` need, and no other build. `folder` is the path of `widget/`. */
export function widgetPlugins(folder: string): Plugin[] {
  return [preact, ...styles(folder), descriptions(folder)].map((plugin) => ({
    ...plugin,
    applyToEnvironment: ({ name }) => name.startsWith('widget'),
  }));
}
