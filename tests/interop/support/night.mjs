import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once, setMaxListeners } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BadNetwork } from './bad-network.mjs';
import { Diehard } from './diehard.mjs';
import { cli, Host, loopbackOnly } from './host.mjs';
import { gameKeys, playerOf, seeded } from './play.mjs';
import { User } from './user.mjs';
import { patienceMs } from './waiter.mjs';

const flags = ['--rate-limit', '0'];
export const sum = (items, count) => items.reduce((total, item) => total + count(item), 0);

/** A state without what depends on who is connected, or on the clock. */
function digestOf({ log, players, turnState: { deadlineTimestamp, secondsRemaining, ...turnState }, ...rest }) {
  const essence = { ...rest, turnState, players: players.map(({ connected, ...player }) => player) };
  return createHash('sha1').update(JSON.stringify(essence)).digest('base64');
}

async function expectOk(reply) {
  const { status, body } = await reply;
  assert.equal(status, 200, body.error);
  return body;
}

/** A table of every game, played by people who always come back. With a `disk`, a crash is a power cut. */
export class Night {
  tables = [];
  unsignedLocks = 0;
  #ending = new AbortController();

  constructor(seed, disk) {
    Object.assign(this, { seed, disk, chance: seeded(seed) });
  }

  async begin() {
    setMaxListeners(0, this.#ending.signal);
    this.network = await BadNetwork.start(seeded(this.seed + 1));
    this.host = await Host.start({ flags, ...this.disk?.hostOptions() });
    this.users = await Promise.all(Array.from({ length: 4 }, () => User.register(this.host)));
    this.network.target = this.host.port;
  }

  async end() {
    this.#ending.abort();
    this.network.close();
    await this.host.kill();
  }

  get players() {
    return this.tables.flatMap(({ players }) => players);
  }

  get moves() {
    return sum(this.players, ({ acknowledged }) => acknowledged.length);
  }

  /** Fails as soon as a player does, the host dies by itself, or play stands still. */
  async until(holds) {
    let last = {};
    while (!holds()) {
      this.#ending.signal.throwIfAborted();
      assert.equal(this.host.process.exitCode ?? this.host.process.signalCode, null, 'the host has crashed');
      if (this.moves !== last.moves) last = { moves: this.moves, time: Date.now() };
      const open = this.tables.filter(({ isOver }) => !isOver).map(({ gameType }) => gameType);
      assert.ok(Date.now() - last.time < patienceMs, `play stands still in ${open}`);
      await sleep(5);
    }
  }

  /** Keeps a table of each game going. Every other table has a bot in its last seat. */
  async fillTables() {
    for (const [index, gameType] of gameKeys.entries()) {
      const earlier = this.tables.filter((table) => table.gameType === gameType);
      if (earlier.every(({ isOver }) => isOver)) await this.#openTable(gameType, (this.seed + index + earlier.length) % 2);
    }
  }

  async #openTable(gameType, bots) {
    const { choose, table: { seats = 2, settings } = {} } = await playerOf(gameType);
    const users = this.users.slice(0, seats - bots);
    const gameId = await users[0].create(gameType, { ...settings, absentPlayer: 'wait' });
    for (const user of users) await expectOk(user.call('POST', `/api/games/${gameId}/join`));
    if (bots) await expectOk(users[0].call('POST', `/api/games/${gameId}/bots`, { level: 'easy' }));
    await expectOk(users[0].call('POST', `/api/games/${gameId}/start`));

    const players = users.map((user) => {
      const seen = [];
      const onState = (state) => seen.push({ seq: state.seq, digest: digestOf(state) });
      const chance = seeded(this.chance.below(2 ** 32));
      const setup = { user, gameId, network: this.network, choose, chance, onState };
      return Object.assign(new Diehard(setup), { seen });
    });
    const table = { gameType, gameId, players, isOver: false };
    this.tables.push(table);
    Promise.all(players.map((player) => player.playToEnd(this.#ending.signal))).then(
      () => (table.isOver = true),
      (error) => this.#ending.abort(error),
    );
  }

  async crashAndRestart() {
    const { folder } = this.host;
    this.network.target = null;
    await this.host.kill();
    if (this.disk) this.disk.cutPower();
    else if (this.chance.below(4) === 0) await this.#crashWhileStarting(folder);
    this.host = await Host.start({ folder, flags, ...this.disk?.hostOptions() });
    for (const user of this.users) user.host = this.host;
    this.network.target = this.host.port;
  }

  async #crashWhileStarting(folder) {
    const starting = spawn(cli, ['serve', '--port', '0', '--data-dir', folder], { env: loopbackOnly, stdio: 'ignore' });
    const closed = once(starting, 'close');
    await sleep(this.chance.below(60));
    starting.kill('SIGKILL');
    assert.deepEqual(await closed, [null, 'SIGKILL']);
    // A kill between making a lock and signing it leaves it empty, for the next start to clear.
    for (const name of ['games.sqlite.lock', 'games.sqlite.lock.rmlock'])
      if (statSync(join(folder, name), { throwIfNoEntry: false })?.size === 0) ++this.unsignedLocks;
  }
}

export async function assertSeenIsStored({ gameType, gameId, players }) {
  for (const { user, seen, state } of players) {
    const stored = [];
    for (let more = true; more; ) {
      const page = await expectOk(user.call('GET', `/api/games/${gameId}/history?after=${stored.length}&limit=200`));
      for (const step of page.steps) assert.equal(step.seq, stored.push(digestOf(step.state)), `${gameType} has a gap`);
      more = page.more;
    }
    assert.deepEqual([state.status, state.seq], ['finished', stored.length]);
    for (const { seq, digest } of seen) assert.equal(digest, stored[seq - 1], `step ${seq} of ${gameType} is not what was shown`);
  }
}

export function assertAcknowledgedIsStored(folder, tables) {
  const query = (sql) =>
    JSON.parse(execFileSync('sqlite3', ['-readonly', '-json', join(folder, 'games.sqlite'), sql], { maxBuffer: Infinity }));
  assert.deepEqual(query('PRAGMA integrity_check'), [{ integrity_check: 'ok' }]);
  const steps = query(`SELECT id AS gameId, action_id AS id, seq, CAST(action AS TEXT) ->> 'action' AS action
    FROM steps JOIN game_tables ON number = table_number WHERE action_id IS NOT NULL ORDER BY seq`);
  for (const table of tables) {
    const stored = steps.filter(({ gameId }) => gameId === table.gameId).map(({ gameId, ...step }) => step);
    const acknowledged = table.players.flatMap((player) => player.acknowledged).sort((a, b) => a.seq - b.seq);
    assert.deepEqual(stored, acknowledged);
  }
}
