// The scoreboard of the people at a table.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { Host } from './support/host.mjs';
import { User } from './support/user.mjs';

async function company(t, count) {
  const host = await Host.start();
  t.after(() => host.process.kill('SIGKILL'));
  const users = [];
  while (users.length < count) users.push(await (await User.register(host)).connect());
  t.after(() => users.forEach((user) => user.close()));
  return { host, users };
}

async function open(players, gameType, more = {}) {
  const { body } = await players[0].call('POST', '/api/games', { name: 'A table', gameType, ...more });
  for (const player of players) await player.join(body.gameId);
  return body.gameId;
}

/** The first player wins. */
async function play(players, gameType, more) {
  const gameId = await open(players, gameType, more);
  await players[0].ask('game:start');
  for (const loser of players.slice(1)) await loser.act({ action: 'resign' });
  return gameId;
}

const evening = async (user, gameId) => (await user.call('GET', `/api/games/${gameId}/evening`)).body;
const scores = ({ standings }) => standings.map(({ userId, wins, played }) => [userId, wins, played]);

test('it counts the games in which these people met, across games and a restart', async (t) => {
  const { host, users: [first, second, third, stranger] } = await company(t, 4);
  const opener = await play([first, second, third], 'yahtzee');
  await play([second, first], 'chess');
  await play([first, stranger], 'checkers');
  await play([second, third], 'tic-tac-toe');
  const gameId = await open([first, second, third], 'risk');

  const board = await evening(third, gameId);
  assert.deepEqual(board.games.map(({ gameType, winners }) => [gameType, ...winners]), [
    ['yahtzee', first.username], ['chess', second.username], ['tic-tac-toe', second.username],
  ]);
  assert.deepEqual(scores(board), [[second.id, 2, 3], [first.id, 1, 2], [third.id, 0, 2]]);
  assert.deepEqual((await evening(first, opener)).games.map((game) => game.gameId), [opener], 'later games are left out');

  await host.kill();
  const again = await Host.start({ folder: host.folder });
  t.after(() => again.stop());
  assert.deepEqual(await evening(third.again(again), gameId), board);
});

test('a private game counts only for who played it, and yesterday for nobody', async (t) => {
  const { host, users: [first, second, third] } = await company(t, 3);
  const old = await play([second, first], 'checkers');
  await play([first, second], 'chess', { private: true });
  await host.stop();
  const thirteenHours = 13 * 3600 * 1000;
  execFileSync('sqlite3', [join(host.folder, 'games.sqlite'), `UPDATE game_tables SET updated_at = updated_at - ${thirteenHours} WHERE id = '${old}'`]);

  const again = await Host.start({ folder: host.folder });
  t.after(() => again.stop());
  const users = await Promise.all([first, second, third].map((user) => user.again(again).connect()));
  t.after(() => users.forEach((user) => user.close()));
  const gameId = await open(users, 'yahtzee');
  assert.deepEqual((await evening(users[0], gameId)).games.map((game) => game.gameType), ['chess']);
  assert.deepEqual((await evening(users[2], gameId)).games, []);
});

test('it reads no position, but counts a game whose winners were not stored', async (t) => {
  const { host, users } = await company(t, 2);
  const [unreadable, unlisted] = [await play(users, 'chess'), await play(users, 'checkers')];
  const gameId = await open(users, 'risk');
  await host.stop();
  const numberOf = (id) => `(SELECT number FROM game_tables WHERE id = '${id}')`;
  const changes = `UPDATE steps SET state = '{}' WHERE table_number = ${numberOf(unreadable)}; DELETE FROM results WHERE table_number = ${numberOf(unlisted)}`;
  execFileSync('sqlite3', [join(host.folder, 'games.sqlite'), changes]);
  const again = await Host.start({ folder: host.folder });
  t.after(() => again.stop());
  assert.deepEqual(scores(await evening(users[0].again(again), gameId)), [[users[0].id, 2, 2], [users[1].id, 0, 2]]);
});

test('the log tells of an arrival once', async (t) => {
  const { users: [user] } = await company(t, 1);
  const gameId = await user.create('chess');
  await user.call('POST', `/api/games/${gameId}/join`);
  await user.join(gameId);
  const { state } = (await user.call('GET', `/api/games/${gameId}`)).body;
  assert.deepEqual(state.log.map(({ message }) => message), [`${user.username} is at the table.`]);
});
