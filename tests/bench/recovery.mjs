// tests/bench/run recovery: how many steps survive each kind of damage. Our reader of SQLite's pages
// is set against what SQLite itself can still read, each with the same backup beside it.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { query } from '../interop/support/fixtures.mjs';
import { Host, scratchFolder } from '../interop/support/host.mjs';
import { playStep, seeded } from '../interop/support/play.mjs';
import { startedTable } from '../interop/support/user.mjs';

const pageSize = 4096;
const backup = 'backups/games-1.sqlite';
const rows = "SELECT table_number || ':' || seq || ':' || hex(sha3(state)) FROM steps";
const linesOf = (text) => text.split('\n').filter(Boolean);

function copyOf(source) {
  const folder = scratchFolder();
  cpSync(source, folder, { recursive: true });
  return folder;
}

/** Four games, with a backup after two thirds of their steps. */
async function playEvening() {
  const host = await Host.start({ flags: ['--rate-limit', '0'] });
  const closers = [];
  const tables = [];
  for (const gameType of ['monopoly', 'risk', 'life', 'battleship']) tables.push(await startedTable({ after: (close) => closers.push(close) }, host, gameType));
  const chance = seeded(1);
  for (let round = 0; round < 90; ++round) {
    for (const { users } of tables) await playStep(users, chance);
    if (round !== 60) continue;
    mkdirSync(join(host.folder, 'backups'));
    query(host.folder, `VACUUM INTO '${join(host.folder, backup)}'`);
  }
  await host.kill();
  closers.forEach((close) => close());
  const killed = copyOf(host.folder);
  await (await Host.start({ folder: host.folder })).stop();
  return { killed, closed: host.folder };
}

/** Forwards and backwards, each up to the first fault, and past a header that SQLite doubts. */
function readBySqlite(folder) {
  const read = (order) =>
    spawnSync('sqlite3', [join(folder, 'games.sqlite'), `PRAGMA writable_schema = ON; ${rows} ORDER BY table_number ${order}, seq ${order}`], { encoding: 'utf8' });
  return ['ASC', 'DESC'].flatMap((order) => linesOf(read(order).stdout));
}

async function readByHost(folder) {
  // As if the host had come upon the damage.
  writeFileSync(join(folder, 'games.sqlite.damaged'), '');
  const host = await Host.start({ folder });
  await host.stop();
  return linesOf(query(folder, rows));
}

const evening = await playEvening();
const all = linesOf(query(copyOf(evening.closed), rows));
const inBackup = linesOf(query(evening.closed, rows, backup));
const counted = (...lists) => all.filter((step) => lists.some((list) => list.includes(step))).length;
const middle = (bytes) => Math.floor(bytes.length / pageSize / 2) * pageSize;

const results = [];
for (const [damage, source, suffix, spoil] of [
  ['A bad header', 'closed', '', (bytes) => bytes.fill('x', 0, 100)],
  ['A bad first page', 'closed', '', (bytes) => bytes.fill(0, 0, pageSize)],
  ['Two bad pages in the middle', 'closed', '', (bytes) => bytes.fill('x', middle(bytes), middle(bytes) + 2 * pageSize)],
  ['Three pages cut off', 'closed', '', (bytes) => bytes.subarray(0, -3 * pageSize)],
  ["A bad header in the log", 'killed', '-wal', (bytes) => bytes.fill('x', 0, 32)],
  ['A bad page in the log', 'killed', '-wal', (bytes) => bytes.fill('x', 100, 200)],
  ['All overwritten', 'closed', '', (bytes) => bytes.fill('x')],
]) {
  const folder = copyOf(evening[source]);
  const path = join(folder, `games.sqlite${suffix}`);
  writeFileSync(path, spoil(readFileSync(path)));
  if (existsSync(join(folder, 'games.sqlite-shm'))) rmSync(join(folder, 'games.sqlite-shm'));
  results.push({ damage, 'SQLite and the backup': counted(readBySqlite(copyOf(folder)), inBackup), 'with our reader': counted(await readByHost(folder)) });
}
console.log(`Steps that survive, of ${all.length}. The backup has ${inBackup.length}.`);
console.table(results);
