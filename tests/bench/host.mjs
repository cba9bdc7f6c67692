// tests/bench/run host [SECTION...]: what a move costs `lan-games-cli serve`, over loopback and with
// every step synced. A round trip ends when the mover has the ack and every player has the update.
// Needs Linux. Data goes to the folder for temporary files, which should be on a disk.
import assert from 'node:assert/strict';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cli, Host, scratchFolder } from '../interop/support/host.mjs';
import { gameKeys, playerOf, seeded } from '../interop/support/play.mjs';
import { User } from '../interop/support/user.mjs';
import { BoardgameTable, startBoardgameServer } from './support/boardgame-table.mjs';
import { frameOf, LeanSocket, roundTrip } from './support/lean-socket.mjs';
import { LeanTable } from './support/lean-table.mjs';
import { beginTable, percentile, report } from './support/report.mjs';
import { cpuSecondsOf, residentMb, startServer } from './support/server-process.mjs';

const sectionLimitMs = 90_000;
const chance = seeded(1);
const several = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const median = (samples) => percentile(samples, 0.5);
const counted = (number) => Math.round(number).toLocaleString('en');
const micros = (ms) => `${counted(1000 * ms)} µs`;
const times = (ratio) => `${ratio.toFixed(2)}×`;
const register = (host, count) => several(count, () => User.register(host));

/** Sends the bare server what the host got, and has it answer each client with the host's bytes. */
async function replay(sockets, trips) {
  const script = trips.map(({ heard }) => heard.map(({ client, message }) => [client, String(message)]));
  sockets[0].write(frameOf(JSON.stringify(script), { isBinary: true }));
  await sockets[0].next('ready');
  const replayed = [];
  for (const { sender, frame, heard } of trips) {
    const due = sockets.map((_, index) => heard.filter(({ client }) => client === index).length);
    replayed.push(await roundTrip(sockets, sender, frame, (client) => --due[client] === 0));
  }
  return replayed;
}

/** The two take turns, nine moves at a time, so that a busy machine slows both alike. */
async function againstBareServer(host, { title, gameType, seats, moves }) {
  const server = await startServer(join(dirname(cli), 'tests/bench/bench-bare-server'), [join(scratchFolder(), 'log')]);
  const sockets = [];
  while (sockets.length < seats) await sockets[sockets.push(new LeanSocket(server.port)) - 1].opened;
  const table = await LeanTable.connect(await register(host, seats));
  const [ours, bare] = [[], []];
  await table.begin(gameType);
  while (ours.length < moves) {
    const trips = [];
    while (trips.length < 9 && !table.isOver) trips.push(await table.move(chance));
    ours.push(...trips.map(({ ms }) => ms));
    bare.push(...(await replay(sockets, trips)).map(({ ms }) => ms));
    if (table.isOver) await table.begin(gameType);
  }
  const ratio = median(ours) / median(bare);
  report(`Round trip, ${title}: median of ${counted(moves)} moves`, `${micros(median(ours))} (${times(ratio)})`, {
    peer: `bare QWebSocketServer that syncs once: ${micros(median(bare))}`,
    target: 'at most 1.5×',
    holds: ratio <= 1.5,
  });
  for (const connected of [table, ...sockets]) connected.close();
  server.process.kill();
}

async function trip(host) {
  await againstBareServer(host, { title: 'Tic-Tac-Toe', gameType: 'tic-tac-toe', seats: 2, moves: 5000 });
  await againstBareServer(host, { title: 'Monopoly for four', gameType: 'monopoly', seats: 4, moves: 1500 });
}

/** Both play the same drawn game for two clients. Opening and joining a table count on neither side. */
async function boardgame(host) {
  const [tableCount, warmingRounds, rounds] = [20, 8, 25];
  const drawnGame = [4, 0, 2, 6, 3, 5, 1, 7, 8];
  const peer = await startBoardgameServer();
  await sleep(2000);
  const [ourMb, peerMb] = [host, peer].map((server) => residentMb(server.process));
  report('Idle memory (RSS)', `${ourMb.toFixed(1)} MB (${times(ourMb / peerMb)})`, {
    peer: `boardgame.io: ${peerMb.toFixed(1)} MB`, target: 'at most a third', holds: 3 * ourMb <= peerMb,
  });

  const users = await register(host, 2);
  const ourMark = (table, cell) => table.move(chance, () => ({ action: 'markCell', row: Math.floor(cell / 3), col: cell % 3 }));
  const sides = [
    { server: host, tables: await several(tableCount, () => LeanTable.connect(users)), mark: ourMark },
    { server: peer, tables: await several(tableCount, () => BoardgameTable.connect(peer)), mark: (table, cell) => table.mark(cell) },
  ];
  // LAN_GAMES_BASELINE names another build of lan-games-cli, which then takes its turns too.
  const baseline = process.env.LAN_GAMES_BASELINE && (await Host.start({ program: process.env.LAN_GAMES_BASELINE, flags: ['--rate-limit', '0'] }));
  if (baseline) {
    const others = await register(baseline, 2);
    sides.push({ server: baseline, tables: await several(tableCount, () => LeanTable.connect(others)), mark: ourMark });
  }
  async function compare(manner, tablesAtOnce) {
    const seconds = sides.map(() => 0);
    // The first rounds are not counted: Node compiles the peer's code while it runs.
    for (let round = -warmingRounds; round < rounds; ++round) {
      for (const [index, { server, tables, mark }] of sides.entries()) {
        for (const table of tables) await table.begin('tic-tac-toe');
        const unplayed = [...tables];
        const play = async () => {
          for (let table; (table = unplayed.pop()); ) for (const cell of drawnGame) await mark(table, cell);
        };
        const used = await cpuSecondsOf(server.process, () => several(tablesAtOnce, play));
        assert.ok(tables.every((table) => table.isOver));
        if (round >= 0) seconds[index] += used;
      }
    }
    const moves = rounds * tableCount * drawnGame.length;
    const [ours, theirs, before] = seconds.map((used) => moves / used);
    report(`Tic-Tac-Toe moves per CPU second, ${manner}: ${counted(moves)} moves`, `${counted(ours)} (${times(ours / theirs)})`, {
      peer: `boardgame.io: ${counted(theirs)}`, target: 'at least 4×', holds: ours >= 4 * theirs,
    });
    if (baseline)
      report('The same, against the baseline', times(ours / before), {
        peer: `baseline: ${counted(before)}`, ...(tablesAtOnce > 1 && { target: 'at least 1×', holds: ours >= before }),
      });
  }
  await compare(`${tableCount} tables at once`, tableCount);
  await compare('one move at a time', 1);
  for (const table of sides.flatMap(({ tables }) => tables)) table.close();
  peer.process.kill();
  if (baseline) await baseline.stop();
}

async function monopoly(host) {
  const [games, longestGame] = [6, 600];
  const table = await LeanTable.connect(await register(host, 4));
  let actions = 0;
  const seconds = await cpuSecondsOf(host.process, async () => {
    for (let game = 0; game < games; ++game) {
      await table.begin('monopoly');
      for (let step = 0; step < longestGame && !table.isOver; ++step, ++actions) await table.move(chance);
    }
  });
  const ms = (1000 * seconds) / actions;
  report(`CPU of a Monopoly action for four: mean of ${counted(actions)}`, micros(ms), { target: 'at most 500 µs', holds: ms <= 0.5 });
  table.close();
}

/** Keeps hard Chess bots thinking at twice as many tables as there are cores. */
async function startBots(user) {
  await several(2 * availableParallelism(), async () => {
    const gameId = await user.create('chess');
    const post = async (path, body) => assert.equal((await user.call('POST', `/api/games/${gameId}/${path}`, body)).body.error, undefined);
    for (let seat = 0; seat < 2; ++seat) await post('bots', { level: 'hard' });
    await post('start');
  });
}

/** Tables of every game, each with about ten moves a second. One that ends begins again. */
async function busy(host) {
  const [tableCount, meanPauseMs, seconds] = [100, 100, 10];
  const users = await register(host, 4);
  const tables = [];
  while (tables.length < tableCount) {
    const gameType = gameKeys[tables.length % gameKeys.length];
    const { seats = 2, settings } = (await playerOf(gameType)).table ?? {};
    const table = await LeanTable.connect(users.slice(0, seats));
    await table.begin(gameType, settings);
    tables.push({ table, gameType, settings });
  }
  async function measure(figure) {
    const samples = [];
    const end = performance.now() + 1000 * seconds;
    const play = async ({ table, gameType, settings }) => {
      while (performance.now() < end) {
        await sleep(chance.below(2 * meanPauseMs));
        samples.push((await table.move(chance)).ms);
        if (table.isOver) await table.begin(gameType, settings);
      }
    };
    const used = await cpuSecondsOf(host.process, () => Promise.all(tables.map(play)));
    const slow = percentile(samples, 0.99);
    const details = `median ${median(samples).toFixed(2)} ms; the host uses ${(used / seconds).toFixed(2)} cores`;
    report(`${figure}: 99th percentile of ${counted(samples.length)} round trips`, `${slow.toFixed(1)} ms (${details})`, {
      target: 'under 20 ms', holds: slow < 20,
    });
  }
  await measure(`${tableCount} busy tables`);
  await startBots(users[0]);
  await measure('The same, with hard bots thinking on every core');
  for (const { table } of tables) table.close();
}

/** Monopoly in which nobody buys anything, so that it never ends and its steps stay alike. */
async function long(host) {
  const [early, late, rounds, movesInRound] = [5, 5000, 60, 10];
  const stroll = ({ validActions }) => ({ action: ['rollDice', 'declinePurchase', 'passAuction', 'endTurn'].find((name) => validActions.includes(name)) });
  const users = await register(host, 2);
  const [young, old] = await several(2, () => LeanTable.connect(users));
  async function beginAt(table, step) {
    await table.begin('monopoly', { startingMoney: 10_000 });
    while (table.stateOf(0).seq < step - 1) await table.move(chance, stroll);
  }
  await beginAt(old, late);
  const samples = new Map([[young, []], [old, []]]);
  for (let round = 0; round < rounds; ++round) {
    await beginAt(young, early);
    for (let move = 0; move < movesInRound; ++move)
      for (const [table, list] of samples) list.push((await table.move(chance, stroll)).ms);
  }
  const [atFirst, atLast] = [...samples.values()].map(median);
  report(`Round trip from step ${counted(late)} on: median of ${rounds * movesInRound}`, `${micros(atLast)} (${times(atLast / atFirst)})`, {
    peer: `from step ${early} on: ${micros(atFirst)}`, target: 'the same, within 10%', holds: atLast <= 1.1 * atFirst,
  });
  for (const table of samples.keys()) table.close();
}

const sections = { trip, boardgame, monopoly, busy, long };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections);
const unknown = wanted.find((name) => !sections[name]);
if (unknown) throw new Error(`There is no section "${unknown}". The sections are: ${Object.keys(sections).join(', ')}.`);
beginTable('The host');
for (const name of wanted) {
  const limit = setTimeout(() => assert.fail(`"${name}" did not end in time`), sectionLimitMs);
  const host = await Host.start({ flags: ['--rate-limit', '0'] });
  process.on('exit', () => host.process.kill('SIGKILL'));
  await sections[name](host);
  await host.stop();
  clearTimeout(limit);
}
