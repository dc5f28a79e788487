// With `node --import`, a process starts at the moment in TEST_NOW, and its clock runs on from there.
const Real = Date;
const ahead = Real.parse(process.env.TEST_NOW) - Real.now();
const now = () => Real.now() + ahead;

globalThis.Date = new Proxy(Real, {
  construct: (target, args, subclass) => Reflect.construct(target, args.length ? args : [now()], subclass),
  get: (target, name) => (name === 'now' ? now : target[name]),
});
