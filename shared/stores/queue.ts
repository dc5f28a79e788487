/** Runs a task once the earlier ones have ended, however they ended, and settles as that task does. */
export type Queue = <T>(task: () => T | Promise<T>) => Promise<T>;

export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const done = last.then(task);
    last = done.catch(() => {});
    return done;
  };
}
