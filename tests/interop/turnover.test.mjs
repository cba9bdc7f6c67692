// The host gives back what it takes: after ten times each limit's turnover it serves as when new.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Host } from './support/host.mjs';
import { gameKeys, playToEnd, seeded } from './support/play.mjs';
import { limits, Turnover } from './support/turnover.mjs';
import { startedTable } from './support/user.mjs';
import { Waiter } from './support/waiter.mjs';

const onLinux = { skip: process.platform !== 'linux' };
const allowedGrowth = 1.5;

const megabytes = (host, field) =>
  (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${host.process.pid}/status`, 'utf8'))[1]) * 1024) / 1e6;
const openFiles = (host) => readdirSync(`/proc/${host.process.pid}/fd`).length;

/** The host returns memory a second after a connection has closed. */
async function restingMegabytes(host) {
  await sleep(2500);
  return megabytes(host, 'VmRSS');
}

test('fifty watchers that stop reading cost little, and only until they are dropped', onLinux, async (t) => {
  const host = await Host.start({ flags: ['--rate-limit', '0'] });
  t.after(() => host.stop());
  const turnover = await Turnover.at(host);
  await turnover.stalledWatchers(1);
  const before = await restingMegabytes(host);
  await turnover.stalledWatchers();
  const peak = megabytes(host, 'VmHWM');
  // 32 MiB of backlogs, and what the allocator and Qt's buffers waste on them.
  assert.ok(peak < before + 64, `${peak} MB at the peak, from ${before}`);
  await new Waiter().until(() => megabytes(host, 'VmRSS') < before + 5, 'the memory to come back');
  t.diagnostic(`MB before ${before.toFixed(1)}, at the peak ${peak.toFixed(1)}, after ${megabytes(host, 'VmRSS').toFixed(1)}`);
});

test('after ten turnovers of every limit the host serves as when new', onLinux, async (t) => {
  const host = await Host.start({ flags: ['--rate-limit', '0'] });
  t.after(() => host.stop());
  const filesWhenNew = openFiles(host);
  const turnover = await Turnover.at(host);
  await turnover.all(gameKeys);
  const afterFirst = await restingMegabytes(host);
  for (let round = 1; round < 10; ++round) await turnover.all(gameKeys);
  const afterLast = await restingMegabytes(host);
  t.diagnostic(`MB after the first tenth ${afterFirst.toFixed(1)}, at the end ${afterLast.toFixed(1)}`);
  assert.ok(afterLast <= allowedGrowth * afterFirst);

  // The database opens a few files as it goes.
  await new Waiter().until(() => openFiles(host) <= filesWhenNew + 8, 'the sockets to be closed');
  await turnover.fill(limits.connections - 2);
  const { games } = (await turnover.user.call('GET', '/api/games')).body;
  assert.deepEqual(games.map((game) => game.game_type), ['risk'], 'only the open table of /ws is left');
  const { users } = await startedTable(t, host, 'connect-four');
  await playToEnd(users, seeded(1));
});
