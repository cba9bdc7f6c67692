// The real socket.io client plays every game to its end, over each way of connecting.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { Host } from './support/host.mjs';
import { eventsIn, gameKeys, playerOf, playStep, playToEnd, seeded } from './support/play.mjs';
import { startedTable, User } from './support/user.mjs';

const connections = {
  'default options': [{}, 'websocket'],
  'WebSocket only': [{ transports: ['websocket'] }, 'websocket'],
  'polling only': [{ transports: ['polling'] }, 'polling'],
};

let host;
before(async () => (host = await Host.start({ flags: ['--rate-limit', '0'] })));
after(() => host.stop());

test('every game of the host has a player here', async () => {
  const { body } = await (await User.register(host)).call('GET', '/api/games/types');
  assert.deepEqual(body.types.map(({ key }) => key).sort(), [...gameKeys].sort());
});

for (const gameType of gameKeys) {
  for (const [way, [options, transport]] of Object.entries(connections)) {
    test(`${gameType} is played to its end with ${way}`, async (t) => {
      const player = await playerOf(gameType);
      const { users } = await startedTable(t, host, gameType, { options, ...player.table });
      await playToEnd(users, seeded(7));

      for (const user of users) {
        await user.until(() => user.socket.io.engine.transport.name === transport);
        const messages = await user.drain();
        const seqs = messages.filter(({ name }) => name === 'game:update').map(({ payload }) => payload.state.seq);
        assert.deepEqual(seqs, seqs.map((_, index) => index + 2), 'exactly one update for each action');

        const events = eventsIn(messages);
        for (const [type, fields] of Object.entries(player.eventFields)) {
          const ofType = events.filter((event) => event.type === type);
          assert.ok(ofType.length > 0, `no ${type}`);
          for (const { data, timestamp } of ofType) {
            assert.equal(typeof timestamp, 'number');
            for (const field of fields) assert.ok(field in data, `${type} lacks ${field}`);
          }
        }
        const { type, data } = events.at(-1);
        assert.equal(type, 'GAME_OVER');
        assert.deepEqual(data.winner, user.state.winner);
        if (!Array.isArray(data.winner))
          assert.equal(data.winnerUsername, users.find(({ id }) => id === data.winner)?.username ?? null);
        player.checkEnd(user.state, events, messages, user);
      }
    });
  }

  test(`${gameType} is played to its end against a bot`, async (t) => {
    const user = await (await User.register(host)).connect();
    t.after(() => user.close());
    const gameId = await user.create(gameType, (await playerOf(gameType)).table?.settings);
    await user.join(gameId);
    const { body } = await user.call('POST', `/api/games/${gameId}/bots`, { level: 'medium' });
    assert.deepEqual(body.state.players.map(({ bot }) => bot), [null, 'medium']);
    await user.ask('game:start');

    const chance = seeded(3);
    const isOver = () => user.state.status === 'finished';
    while (!isOver()) {
      await user.until(() => isOver() || user.state.turnState.waitingFor.includes(user.id));
      if (!isOver()) await playStep([user], chance);
    }
    assert.equal(eventsIn(await user.drain()).at(-1).type, 'GAME_OVER');
  });
}

test('many tables play at once, and none hears of another', async (t) => {
  const tables = await Promise.all(Array.from({ length: 12 }, () => startedTable(t, host, 'connect-four')));
  await Promise.all(tables.map(({ users }, index) => playToEnd(users, seeded(index))));
  for (const { gameId, users } of tables)
    for (const { payload } of await users[1].drain()) assert.equal(payload.state.id, gameId);
});
