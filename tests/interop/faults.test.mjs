// Every game is played through a bad network while the host is killed again and again.
// LAN_FAULTS=KILLS[:SEED] makes another run. The seed decides the faults and the players' choices,
// but neither the host's dice nor the system's timing.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Host, scratchFolder } from './support/host.mjs';
import { assertAcknowledgedIsStored, assertSeenIsStored, Night, sum } from './support/night.mjs';
import { User } from './support/user.mjs';

const [kills = 10, seed = 1] = process.env.LAN_FAULTS?.split(':').map(Number) ?? [];

test(`${kills} kills with seed ${seed} lose and double no move, and every game ends`, async (t) => {
  const night = new Night(seed);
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
