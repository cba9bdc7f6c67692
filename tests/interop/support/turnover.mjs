// Takes and gives back as much of each of a host's limits as the limit allows.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { User } from './user.mjs';
import { Waiter } from './waiter.mjs';

export const limits = { connections: 512, tables: 1000, files: 16, stalledWatchers: 50 };
const socketIo = '/socket.io/?EIO=4&transport=websocket';
const atOnce = 16;

/** Runs `job(index)` so many times, a few at once. */
async function times(count, job, lanes = atOnce) {
  let next = 0;
  const lane = async () => {
    while (next < count) await job(next++);
  };
  await Promise.all(Array.from({ length: lanes }, lane));
}

/** A bare WebSocket that counts what it hears. */
class Line extends Waiter {
  heard = [];

  constructor(host, path) {
    super();
    this.socket = new WebSocket(`ws://127.0.0.1:${host.port}${path}`);
    this.socket.on('upgrade', ({ socket }) => (this.tcp = socket));
    this.socket.on('error', (error) => this.note(`error ${error.message}`));
    this.socket.on('close', () => this.note('closed'));
    this.socket.on('message', (text) => (String(text) === '2' ? this.socket.send('3') : this.note(text.subarray(0, 60))));
  }

  note(text) {
    this.heard.push(String(text));
    this.wake?.();
  }

  async hears(pattern) {
    await this.until(() => this.heard.some((text) => pattern.test(text) || /^(error|closed)/.test(text)), pattern);
    assert.match(this.heard.splice(0).join('\n'), pattern);
  }

  static async signedIn(host, token, query = '') {
    const line = new Line(host, socketIo + query);
    await line.hears(/^0/m);
    line.socket.send(`40${JSON.stringify({ token })}`);
    await line.hears(/^40/m);
    return line;
  }

  async watch(gameId) {
    this.socket.send(`421["spectate","${gameId}"]`);
    await this.hears(/^431\[\{"success/m);
  }

  /** In turn with a close frame, a plain close and a reset. */
  async end(index) {
    const closed = once(this.socket, 'close');
    [() => this.socket.close(), () => this.tcp.end(), () => this.tcp.resetAndDestroy()][index % 3]();
    await closed;
  }
}

export class Turnover {
  #agent = new Agent({ keepAlive: true });

  static async at(host) {
    const turnover = new Turnover();
    turnover.host = host;
    turnover.user = await User.register(host);
    return turnover;
  }

  /** It keeps to the host's rate limit, and fails on any other refusal. */
  async #call(method, path, body, agent = this.#agent) {
    const headers = { authorization: `Bearer ${this.user.token}` };
    const asked = request(this.host.url + path, { method, headers, agent });
    const [response] = await once(asked.end(typeof body === 'object' ? JSON.stringify(body) : body), 'response');
    const text = Buffer.concat(await response.toArray()).toString();
    if (text.includes('"rate-limited"')) return sleep(50).then(() => this.#call(method, path, body, agent));
    assert.ok(response.statusCode < 300, `${method} ${path}: ${text}`);
    return text;
  }

  async #create(gameType, bots = 0) {
    const { gameId } = JSON.parse(await this.#call('POST', '/api/games', { name: 'Soak', gameType }));
    for (let bot = 0; bot < bots; ++bot) await this.#call('POST', `/api/games/${gameId}/bots`, { level: 'easy' });
    return gameId;
  }

  /** Runs `job` with a paused game of Monopoly, whose updates are large. */
  async #withPausedGame(job) {
    const gameId = await this.#create('monopoly', 4);
    for (const route of ['start', 'save']) await this.#call('POST', `/api/games/${gameId}/${route}`);
    await job(gameId);
    await this.#call('DELETE', `/api/games/${gameId}`);
  }

  async connections() {
    const { host, user } = this;
    const polling = '/socket.io/?EIO=4&transport=polling';
    const kinds = [
      () => this.#call('GET', '/api/auth/me', undefined, false),
      async (index) => (await Line.signedIn(host, user.token)).end(index),
      async (index) => (await Line.signedIn(host, undefined, `&roomId=${randomUUID()}`)).end(index),
      async (index) => {
        const line = new Line(host, '/ws');
        await line.hears(/Welcome/);
        await line.end(index);
      },
      async () => {
        const { sid } = JSON.parse((await this.#call('GET', polling)).slice(1));
        await this.#call('POST', `${polling}&sid=${sid}`, `40${JSON.stringify({ token: user.token })}\x1e1`);
      },
      // An upgrade that Qt refuses, and one whose client is gone before the answer.
      async (index) => {
        const key = index % 2 ? 'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n' : '';
        const socket = connect(host.port, '127.0.0.1').on('error', () => {});
        socket.resume().end(
          `GET ${socketIo} HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
            `Sec-WebSocket-Version: 13\r\n${key}\r\n`,
        );
        await new Promise((resolve) => socket.on('close', resolve));
      },
    ];
    for (const kind of kinds) await times(limits.connections, kind);
  }

  async tables(gameKeys) {
    await times(limits.tables, async (index) => {
      const gameId = await this.#create(gameKeys[index % gameKeys.length]);
      await this.#call('DELETE', `/api/games/${gameId}`);
    });
  }

  async watchers() {
    const watch = (gameId) => async (index) => {
      const line = await Line.signedIn(this.host, this.user.token);
      await line.watch(gameId);
      await line.end(index);
    };
    await this.#withPausedGame((gameId) => times(limits.connections, watch(gameId), 2));
  }

  async files() {
    const download = (gameId) => () => this.#call('GET', `/api/games/${gameId}/file`);
    await this.#withPausedGame((gameId) => times(limits.files, download(gameId), 4));
  }

  /** Watchers stop reading while another keeps the table talking, until the host has dropped them all. */
  async stalledWatchers(count = limits.stalledWatchers) {
    const talker = await this.user.again().connect({ transports: ['websocket'] });
    this.sleeper ??= await User.register(this.host);
    await this.#withPausedGame(async (gameId) => {
      const lines = [];
      await times(count, async () => lines.push(await Line.signedIn(this.host, this.sleeper.token)));
      for (const line of lines) {
        await line.watch(gameId);
        line.socket.pause();
      }
      // So that it is not their silence that the host drops them for.
      const answering = setInterval(() => lines.forEach(({ socket }) => socket.send('3', () => {})), 2000);
      try {
        for (let updates = 0; updates === 0 || talker.state.spectators.length > 1; ++updates) {
          assert.ok(updates < 3000, 'the host keeps a backlog without end');
          if ((await talker.ask('spectate', gameId)).code === 'rate-limited') await sleep(50);
          talker.inbox.length = 0;
        }
      } finally {
        clearInterval(answering);
        for (const { socket } of lines) socket.terminate();
        talker.close();
      }
    });
  }

  /** Each limit once. */
  async all(gameKeys) {
    await this.connections();
    await this.tables(gameKeys);
    await this.watchers();
    await this.files();
    await this.stalledWatchers();
    this.#agent.destroy();
  }

  /** Fails unless the host takes so many connections at once. */
  async fill(count) {
    const lines = [];
    await times(count, async () => lines.push(await Line.signedIn(this.host, this.user.token)));
    await Promise.all(lines.map((line) => line.end(0)));
  }
}
