// Every game is played through a bad network while the host is killed again and again.
// LAN_FAULTS=KILLS[:SEED] makes another run. The seed decides the faults and the players' choices,
// but neither the host's dice nor the system's timing.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once, setMaxListeners } from 'node:events';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { BadNetwork } from './support/bad-network.mjs';
import { Diehard } from './support/diehard.mjs';
import { cli, Host, loopbackOnly, scratchFolder } from './support/host.mjs';
import { gameKeys, playerOf, seeded } from './support/play.mjs';
import { User } from './support/user.mjs';
import { patienceMs } from './support/waiter.mjs';

const [kills = 10, seed = 1] = process.env.LAN_FAULTS?.split(':').map(Number) ?? [];
const flags = ['--rate-limit', '0'];
const sum = (items, count) => items.reduce((total, item) => total + count(item), 0);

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

class Night {
  tables = [];
  unsignedLocks = 0;
  chance = seeded(seed);
  #ending = new AbortController();

  async begin() {
    setMaxListeners(0, this.#ending.signal);
    this.network = await BadNetwork.start(seeded(seed + 1));
    this.host = await Host.start({ flags });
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
      if (earlier.every(({ isOver }) => isOver)) await this.#openTable(gameType, (seed + index + earlier.length) % 2);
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
    if (this.chance.below(4) === 0) await this.#crashWhileStarting(folder);
    this.host = await Host.start({ folder, flags });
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

async function assertSeenIsStored({ gameType, gameId, players }) {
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

function assertAcknowledgedIsStored(folder, tables) {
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

test(`${kills} kills with seed ${seed} lose and double no move, and every game ends`, async (t) => {
  const night = new Night();
  await night.begin();
  t.after(() => night.end());
  const { chance, network, tables } = night;
  const allAreOver = () => tables.every(({ isOver }) => isOver);
  const resentThoughApplied = () => sum(night.players, (player) => player.resent.applied);

  // A run in which no acknowledgement was lost would prove too little, so it goes on.
  let killed = 0;
  for (; killed < kills || (!resentThoughApplied() && killed < kills + 50); ++killed) {
    await night.fillTables();
    // Counted in moves, so that a slow machine tests as much as a quick one.
    const due = night.moves + chance.below(60);
    await night.until(() => night.moves >= due || allAreOver());
    await night.crashAndRestart();
  }
  const movesAmidFaults = night.moves;
  network.calmDown();
  await night.until(allAreOver);

  for (const table of tables) await assertSeenIsStored(table);
  await night.host.stop();
  assertAcknowledgedIsStored(night.host.folder, tables);

  const resent = sum(night.players, (player) => player.resent.all);
  const counts = { killed, games: tables.length, moves: night.moves, movesAmidFaults, unsignedLocks: night.unsignedLocks };
  t.diagnostic(JSON.stringify({ ...counts, resent, resentThoughApplied: resentThoughApplied(), ...network.faults }));
});

test('a host starts though a kill has left its locks empty', async () => {
  const folder = scratchFolder();
  for (const name of ['games.sqlite.lock', 'games.sqlite.lock.rmlock']) writeFileSync(join(folder, name), '');
  const host = await Host.start({ folder });
  assert.equal((await (await User.register(host)).call('GET', '/api/games')).status, 200);
  await host.stop();
});
