/** Sets `Date` ahead, in Node or in a page. Timers and `performance` stay real, which Playwright's clock does not offer. */
export function moveClock(aheadMs) {
  const Real = Date;
  const now = () => Real.now() + aheadMs;
  globalThis.Date = new Proxy(Real, {
    construct: (target, args, subclass) => Reflect.construct(target, args.length ? args : [now()], subclass),
    get: (target, name) => (name === 'now' ? now : target[name]),
  });
}
