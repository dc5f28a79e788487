export interface Queue {
  /** Runs a task once the earlier ones have ended, however they ended, and settles as that task does. */
  <T>(task: () => T | Promise<T>): Promise<T>;
  /** Resolves when the tasks so far have ended. */
  idle(): Promise<void>;
}

export function createQueue(): Queue {
  let last = Promise.resolve();
  const ignore = (): void => {};
  function inTurn<T>(task: () => T | Promise<T>): Promise<T> {
    const done = last.then(task);
    last = done.then(ignore, ignore);
    return done;
  }
  inTurn.idle = (): Promise<void> => last;
  return inTurn;
}
