import { type Plugin, transformWithOxc } from 'vite';
import cssInjectedByJs from 'vite-plugin-css-injected-by-js';
import { manifestOf } from './manifest.ts';
import { trim } from './trim.ts';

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

/** gzip looks back 32 kB, so code of one kind is kept together: libraries, drawing, engine, stores, and then the views. */
const FIRST = [
  'react-dom/client',
  '@nanostores/react',
  'tinykeys',
  'lucide',
  ...['svg', 'describe', 'measuring', 'ral-search'].map((name) => `../shared/drawing/${name}.ts`),
  ...['guide', 'summary', 'size-input'].map((name) => `../shared/engine/${name}.ts`),
  ...['configurator', 'website', 'tab-autosave', 'merge-answers', 'typed'].map((name) => `../shared/stores/${name}.ts`),
];

const order = (folder: string): Plugin => ({
  name: 'lamel:order',
  transform: (source, id) =>
    id === `${folder}/define.ts`
      ? { code: FIRST.map((name) => `import '${name}';`).join('') + source, map: null }
      : null,
});

/**
 * Only the portal needs the tokens under their public names. Inside a shadow root they get private ones, which also
 * spares the detour through `--page-*` that lets a page set them.
 */
function shrink(css: string): string {
  const tokens = new Set(/:root[^}]*/.exec(css)?.[0].match(/--lamel-[\w-]+/g));
  return css
    .replace(/:host\{--page-[^}]*\}|\/\*.*?\*\//g, '')
    .replace(/--lamel-([\w-]+)/g, (token, name) => (tokens.has(token) ? `--_${name}` : token))
    .replaceAll('--page-', '--lamel-')
    .replaceAll(', ', ',');
}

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
    injectCode: (css) => `globalThis.lamelCss = ${css}`,
    preRenderCSSCode: shrink,
  }),
];

/** Writes the custom-elements manifest and the typings beside the module. */
const descriptions = (folder: string): Plugin => ({
  name: 'lamel:descriptions',
  async generateBundle({ format }) {
    if (format !== 'es') return;
    const read = (name: string): Promise<string> => this.fs.readFile(`${folder}/${name}`, { encoding: 'utf8' });
    const types = await read('types.ts');
    const elements = await Promise.all(['configurator-element.tsx', 'cart-element.tsx'].map(read));
    const files = {
      'custom-elements.json': JSON.stringify(
        manifestOf({ types, base: await read('base-element.tsx'), elements }),
        null,
        2,
      ),
      'widget.d.mts': types,
      'widget-jsx.d.mts': (await read('jsx.ts')).replace('./types.ts', './widget.mjs'),
    };
    for (const [fileName, source] of Object.entries(files)) this.emitFile({ type: 'asset', fileName, source });
  },
});

/** What the builds of `widget.js` and `widget.mjs` need, and no other build. `folder` is the path of `widget/`. */
export function widgetPlugins(folder: string): Plugin[] {
  return [preact, trim, order(folder), ...styles(folder), descriptions(folder)].map((plugin) => ({
    ...plugin,
    applyToEnvironment: ({ name }) => name.startsWith('widget'),
  }));
}
