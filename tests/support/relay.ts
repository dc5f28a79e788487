import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A line to a server of the test's own, which can be cut or go silent. */
export async function relayTo(target: string) {
  const { hostname, port } = new URL(target);
  const sockets = new Set();
  const dead = new WeakSet();
  let trigger: string | undefined;
  const fallSilent = () => {
    [line.silent, trigger] = [true, undefined];
    for (const socket of sockets) dead.add(socket);
  };
  const relay = createServer({ allowHalfOpen: true }, (near) => {
    sockets.add(near.on('error', () => {}));
    if (line.silent) return void near.resume();
    const far = connect({ port: Number(port), host: hostname, allowHalfOpen: true });
    sockets.add(far.on('error', () => {}));
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.setNoDelay();
      from.on('data', (chunk) => {
        if (trigger && chunk.includes(trigger)) fallSilent();
        if (!dead.has(from)) to.write(chunk);
      });
      for (const event of ['end', 'close']) from.on(event, () => dead.has(from) || to.end());
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const own = relay.address().port;
  const line = {
    url: Object.assign(new URL(target), { host: `127.0.0.1:${own}` }).href,
    silent: false,
    /** Closes every connection, and refuses new ones until `mend`. */
    cut() {
      relay.close();
      for (const socket of sockets) socket.destroy();
    },
    mend: () => once(relay.listen(own, '127.0.0.1'), 'listening'),
    /** As in a failover: nothing passes, not even that one end has closed. Now, or when these words come by. */
    silence(at?: string) {
      trigger = at;
      if (!at) fallSilent();
    },
    /** New connections work again; the old ones stay dead. */
    answerNew() {
      line.silent = false;
    },
  };
  return line;
}
