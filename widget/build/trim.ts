import type { Plugin } from 'vite';

/**
 * Conditions in the libraries that never hold for the elements, by file. A bundler cannot know that, and would keep the
 * code behind them. A view that starts to use one of these features takes its conditions off the list.
 */
const NEVER: Record<string, (string | RegExp)[]> = {
  'preact/src/diff/index.js': [
    // class components
    '(tmp = newType.prototype) && tmp.render',
    'newType.contextType',
    /(?<=if \()c\.componentWillUpdate/g,
    // hydration and Suspense
    'oldVNode._flags & MODE_SUSPENDED',
    'isHydrating || excessDomChildren',
    '!isHydrating && excessDomChildren',
    /(?<=if \()(isHydrating|excessDomChildren|resumed)(?=\))/g,
    '(r = r._excess)',
    // portals and callback refs
    /(?<=if \()newProps\._parentDom/g,
    "typeof ref == 'function'",
    // MathML, templates and uncontrolled fields
    /nodeType == '(math|foreignObject|template)'|namespace == MATH_NAMESPACE/g,
    /'default(Value|Checked)' in newProps|newProps\.defaultValue != NULL/g,
  ],
  // error boundaries
  'preact/src/diff/catch-error.js': ['(vnode = vnode._parent)'],
  'preact/compat/src/render.js': [
    // hydration
    'options._skipEffects || hydrationRoot',
    '!renderTrackingInitialized',
    // class components, and reading an element's ref
    "typeof vnode.type == 'function'",
    "vnode.ref && !('ref' in vnode.props)",
    // uncontrolled fields, and tags and attributes that no view has
    "'defaultValue' in props",
    /type == '(select|noscript)'|i == '(defaultValue|download|translate|class)'/g,
    'props.class && !props.className',
    // a style as a bare number, and an SVG attribute in camel case
    "i == 'style'",
    'CAMEL_PROPS.test(i)',
  ],
  // options of `useStore`
  '@nanostores/react/index.js': ['keys?.length > 0', "ssr && 'init' in store"],
};

/** Code that no condition guards. */
const UNUSED: Record<string, (string | RegExp)[]> = {
  'preact/compat/src/render.js': [
    // the `UNSAFE_` lifecycle of classes
    /^\[\n\t'componentWillMount'.*?^\}\);/gms,
    // `nativeEvent`, `persist` and the like
    /^options\.event = .*?^\};/gms,
    // for libraries that read an element's props; it has each class written twice
    'normalizedProps.className = ',
  ],
};

/** Throws when a library no longer holds a piece, so that an upgrade cannot pass unnoticed. */
export function trimmed(file: string, source: string): string {
  const replace =
    (by: string) =>
    (code: string, piece: string | RegExp): string => {
      const result = code.replaceAll(piece, by);
      if (result === code) throw new Error(`${file} no longer holds ${piece}: update widget/build/trim.ts.`);
      return result;
    };
  return (UNUSED[file] ?? []).reduce(replace(''), (NEVER[file] ?? []).reduce(replace('false'), source));
}

/** Takes preact from its source, where the conditions have names, and leaves out what the elements never use. */
export const trim: Plugin = {
  name: 'lamel:trim',
  enforce: 'pre',
  async resolveId(id, importer) {
    if (!/^preact(\/(hooks|compat|jsx-runtime))?$/.test(id)) return null;
    return (await this.resolve(id, importer))?.id.replace(/dist\/\w+\.mjs$/, 'src/index.js');
  },
  transform(source, id) {
    const file = id.split('/node_modules/').at(-1) ?? '';
    return file in NEVER ? { code: trimmed(file, source), map: null } : null;
  },
};
