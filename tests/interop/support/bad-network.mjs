import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { scheme } from './host.mjs';

/** A TCP proxy on loopback that cuts, delays and splits what passes, in both directions. */
export class BadNetwork {
  /** The host's port, or null while it is down. */
  target = null;
  isCalm = false;
  faults = { cuts: 0, delays: 0, splits: 0 };
  #sockets = new Set();

  static async start(chance) {
    const network = new BadNetwork();
    network.chance = chance;
    network.server = createServer({ noDelay: true }, (guest) => network.#link(guest)).listen(0, '127.0.0.1');
    await once(network.server, 'listening');
    network.url = `${scheme}://127.0.0.1:${network.server.address().port}`;
    return network;
  }

  /** Ends the faults, with a last cut of every connection. */
  calmDown() {
    this.isCalm = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  close() {
    this.server.close();
    this.calmDown();
  }

  #link(guest) {
    if (!this.target) return guest.destroy();
    const host = connect({ host: '127.0.0.1', port: this.target, noDelay: true });
    this.#carry(guest, host);
    this.#carry(host, guest);
  }

  #carry(from, to) {
    this.#sockets.add(from);
    let queue = Promise.resolve();
    from.on('data', (bytes) => (queue = queue.then(() => this.#pass(bytes, from, to))));
    // A reset is as good as any other end, and 'close' follows it.
    from.on('error', () => {});
    from.on('close', () => {
      this.#sockets.delete(from);
      queue.then(() => to.destroySoon());
    });
  }

  #strikes(fault, oneIn) {
    const strikes = !this.isCalm && this.chance.below(oneIn) === 0;
    if (strikes) ++this.faults[fault];
    return strikes;
  }

  async #pass(bytes, from, to) {
    if (this.#strikes('delays', 10)) await sleep(this.chance.below(40));
    while (bytes.length > 1 && this.#strikes('splits', 4)) {
      // Every other split is among the first bytes, where a frame has its length.
      const length = 1 + this.chance.below(Math.min(bytes.length - 1, this.chance.pick([8, Infinity])));
      if (to.writable) to.write(bytes.subarray(0, length));
      bytes = bytes.subarray(length);
      await sleep(1);
    }
    if (this.#strikes('cuts', 60)) {
      from.destroy();
      to.destroy();
    } else if (to.writable) {
      to.write(bytes);
    }
  }
}
