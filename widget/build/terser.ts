import type { BuildEnvironmentOptions } from 'vite';

/**
 * Properties that the minifier may rename in `widget.js`: none of them is public, stored, sent, a text's name or the
 * browser's own. A test holds the list against all of those.
 */
export const PRIVATE_NAMES = [
  // preact's class components, which the elements do not use
  'getDerivedStateFromProps getDerivedStateFromError componentWillReceiveProps shouldComponentUpdate',
  'componentWillUpdate componentDidUpdate componentWillMount componentDidMount componentWillUnmount componentDidCatch',
  'getChildContext getSnapshotBeforeUpdate contextType isReactComponent defaultProps debounceRendering forceUpdate',
  'setState vnode diffed props current unmount Provider Consumer isPropagationStopped isDefaultPrevented nativeEvent',
  // nanostores, but not `epoch`, which it shares with a page's own copy
  'listen notify subscribe',
  // the engine and the drawing
  'cut fault args outlook witness solve nearest conflict possible only readers core owner variables urgency condition',
  'reader option byCode compiler constraints absent undecided refuel preselected chosen offer refusal',
  'refuse steps low high enabled answer terms placement widths heights suggestion thumbnail paint',
  // the stores
  '$state $change $price $preview $submitted unitCents idempotencyKey silent contact sending prepare consume failure',
  'peek settled refresh cents autosave onStorage ralColours keeper prices imageUrl look follow engine configuration',
  'fields editing submitting referenceRequired asksMounting lineId answerWithDefaults canSubmit preview setFields',
  // the elements and their views
  'reflect keep report emit announce stops present cartElement element icon tone wide busy footer danger hideLabel',
  'onRetry onAnswer onQuantity onEdit onDuplicate onRemove onValue onSent onUse onPick onMeasure hurry instead',
  'shareable focused missing hint small active weight view left after outOfBounds encoded model deps ssr persist',
].flatMap((names) => names.split(' '));

export const TERSER: BuildEnvironmentOptions = {
  minify: 'terser',
  terserOptions: {
    compress: { passes: 2, pure_getters: true },
    mangle: {
      properties: {
        builtins: true,
        // preact begins its own private names with an underscore.
        regex: new RegExp(`^(__hooks|_[a-z]\\w+|${PRIVATE_NAMES.join('|').replaceAll('$', '\\$')})$`),
        // Names of the letters that the code holds most compress best.
        nth_identifier: {
          get: (n) => [...n.toString(14)].map((digit) => 'etnriaoscludfp'[Number.parseInt(digit, 14)]).join(''),
        },
      },
    },
  },
};
