// Seats that change hands during play, and undo.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { Host } from './support/host.mjs';
import { gameKeys, playerOf, playStep, seeded } from './support/play.mjs';
import { startedTable, User } from './support/user.mjs';

let host;
before(async () => (host = await Host.start({ flags: ['--rate-limit', '0'] })));
after(() => host.stop());

async function newcomer(t, at = host) {
  const user = await (await User.register(at)).connect();
  t.after(() => user.close());
  return user;
}

const drop = (column, id) => ({ action: 'dropPiece', column, id });

test("only the table's host gives a seat away, and never that of a player who is there", async (t) => {
  const { gameId, users } = await startedTable(t, host, 'connect-four');
  const [owner, guest] = users;
  const stranger = await newcomer(t);
  const give = async (by, from, body) => (await by.call('POST', `/api/games/${gameId}/players/${from}/give`, body)).body.code;
  assert.equal(await give(owner, guest.id, { level: 'easy' }), 'player-present');
  guest.close();
  await owner.nextEvent('PLAYER_DISCONNECTED');
  assert.equal(await give(stranger, guest.id, { userId: stranger.id }), 'not-the-host');
  assert.equal(await give(owner, stranger.id, { level: 'easy' }), 'unknown-player');
  for (const userId of [stranger.id, owner.id, '']) assert.equal(await give(owner, guest.id, { userId }), 'not-watching');
  assert.equal(await give(owner, guest.id, {}), 'bad-field');

  await owner.act(drop(0));
  assert.equal(await give(owner, guest.id, { level: 'easy' }), undefined);
  await owner.until(() => owner.state.seq === 3);
  assert.equal(owner.state.players[1].bot, 'easy');
  const back = await guest.again().connect();
  t.after(() => back.close());
  assert.equal((await back.ask('join_game', gameId)).code, 'already-started');
});

test("a spectator takes over a seat with its secrets, but not its actions' ids", async (t) => {
  const first = await Host.start();
  const { gameId, users } = await startedTable(t, first, 'battleship');
  const [owner, guest] = users;
  const place = (y, id) => ({ action: 'placeShip', shipId: 'carrier', origin: { x: 0, y }, orientation: 'horizontal', id });
  await guest.act(place(1, 1));
  await guest.act(place(2, 2));
  guest.close();
  await owner.nextEvent('PLAYER_DISCONNECTED');
  const taker = await newcomer(t, first);
  await taker.ask('spectate', gameId);
  assert.equal(taker.state.players[1].ships, undefined);

  await owner.call('POST', `/api/games/${gameId}/players/${guest.id}/give`, { userId: taker.id });
  assert.equal((await taker.nextEvent('SEAT_GIVEN')).data.username, taker.username);
  assert.deepEqual([taker.state.players[1].ships[0].origin.y, taker.state.spectators], [2, []]);
  assert.equal(await taker.act(place(3, 1)), 4);

  await first.kill();
  const second = await Host.start({ folder: first.folder });
  t.after(() => second.stop());
  const back = await taker.again(second).connect();
  t.after(() => back.close());
  await back.join(gameId);
  assert.deepEqual([await back.act(place(3, 1)), await back.act(place(4, 2))], [4, 5]);
});

for (const gameType of gameKeys) {
  test(`${gameType}: undo goes back move by move, also past an earlier undo`, async (t) => {
    const user = await newcomer(t);
    const gameId = await user.create(gameType, (await playerOf(gameType)).table?.settings);
    const route = `/api/games/${gameId}`;
    await user.join(gameId);
    await user.call('POST', `${route}/bots`, { level: 'easy' });
    await user.ask('game:start');
    assert.equal((await user.call('POST', `${route}/undo`)).body.code, 'nothing-to-undo');

    const position = ({ seq, log, spectators, ...rest }) => rest;
    const chance = seeded(2);
    /** Returns the position in which the player acted. */
    const move = async () => {
      await user.until(() => user.state.turnState.waitingFor.join() === user.id);
      const before = position(user.state);
      await playStep([user], chance);
      return before;
    };
    const undone = async () => position((await user.call('POST', `${route}/undo`)).body.state);
    const caughtUp = () => user.drain();

    const first = await move();
    const second = await move();
    assert.deepEqual(await undone(), second);
    await caughtUp();
    await move();
    assert.deepEqual(await undone(), second);
    assert.deepEqual(await undone(), first);
    assert.equal((await user.call('POST', `${route}/undo`)).body.code, 'nothing-to-undo');
  });
}

test('there is no undo against a person, or for a stranger', async (t) => {
  const { gameId, users } = await startedTable(t, host, 'connect-four');
  await users[0].act(drop(0));
  for (const user of [...users, await User.register(host)])
    assert.equal((await user.call('POST', `/api/games/${gameId}/undo`)).body.code, 'not-solo');
});
