// kill -9 in the middle of play loses nothing that was acknowledged.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Host } from './support/host.mjs';
import { gameKeys, playerOf, playStep, playToEnd, seeded } from './support/play.mjs';
import { startedTable, User } from './support/user.mjs';

const flags = ['--rate-limit', '0'];

/** A state without what depends on who is connected, or on the clock. */
function essence({ log, players, turnState: { deadlineTimestamp, secondsRemaining, ...turnState }, ...rest }) {
  return { ...rest, turnState, players: players.map(({ connected, ...player }) => player) };
}

test('every game goes on from its last acknowledged move, with the same tokens', async (t) => {
  let host = await Host.start({ flags });
  t.after(() => host.kill());
  const chance = seeded(11);
  const tables = [];
  for (const gameType of gameKeys) tables.push(await startedTable(t, host, gameType, (await playerOf(gameType)).table));

  for (const steps of [1, 2, 14]) {
    for (const { users } of tables)
      for (let step = 0; step < steps && users[0].state.status === 'playing'; ++step) await playStep(users, chance);
    await host.kill();
    host = await Host.start({ folder: host.folder, flags });

    for (const { gameId, users } of tables) {
      for (const user of users) {
        const acknowledged = essence(user.state);
        user.close();
        user.host = host;
        await (await user.connect()).join(gameId);
        assert.deepEqual(essence(user.state), acknowledged);
      }
    }
  }
  for (const { users } of tables) await playToEnd(users, chance);
});

test('a move that is sent again after a restart is applied once, and a bot plays on', async (t) => {
  let host = await Host.start({ flags: ['--bot-delay', '60000'] });
  t.after(() => host.kill());
  let user = await (await User.register(host)).connect();
  const gameId = await user.create('connect-four');
  await user.join(gameId);
  await user.call('POST', `/api/games/${gameId}/bots`, { level: 'easy' });
  await user.ask('game:start');
  const move = { action: 'dropPiece', column: 3, id: 'first' };
  assert.equal(await user.act(move), 2);

  await host.kill();
  host = await Host.start({ folder: host.folder });
  user = await user.again(host).connect();
  t.after(() => user.close());
  await user.join(gameId);
  await user.until(() => user.state.seq === 3);
  assert.equal(await user.act(move), 2);
  assert.equal(user.state.board.flat().filter(Boolean).length, 2);
  const login = await host.call('POST', '/api/auth/login', { body: { username: user.username, password: 'secret' } });
  assert.equal(login.body.user.id, user.id);
});
