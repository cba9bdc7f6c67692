// What The Game of Life asks of the host: secrets, refusals, and players who are away.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { Host } from './support/host.mjs';
import { playStep, seeded } from './support/play.mjs';
import { startedTable, User } from './support/user.mjs';

let host;
before(async () => (host = await Host.start({ flags: ['--skip-after', '0.05', '--rate-limit', '0'] })));
after(() => host.stop());

async function historyOf(user, gameId) {
  const all = [];
  for (let more = true; more; ) {
    const { body } = await user.call('GET', `/api/games/${gameId}/history?after=${all.at(-1)?.seq ?? 0}`);
    all.push(...body.steps);
    more = body.more;
  }
  return all;
}

/** Fails if a step names a tile or a card that is not the viewer's own or on the table. */
function assertDiscreet({ state, events }, viewer, config) {
  if (state.status === 'finished') return;
  const me = state.players.find(({ userId }) => userId === viewer.id);
  const known = [...state.players.flatMap(({ career, salary, house }) => [career, salary, house]), ...(me?.lifeTiles ?? [])];
  const allowed = [...known.map((card) => card?.id), ...(me?.pending?.options ?? [])];
  const text = JSON.stringify([{ ...state, config: undefined }, events]);
  for (const { id, name } of [...config.careers, ...config.salaries, ...config.houses, ...config.lifeTiles])
    if (!allowed.includes(id)) assert.ok(!text.includes(`"${id}"`) && !(name && text.includes(name)), `${id} is told`);
  for (const player of state.players) if (player !== me) assert.equal(player.lifeTiles, undefined);
}

test('tiles, decks and offers reach nobody else, live or in the history', async (t) => {
  const { users, gameId } = await startedTable(t, host, 'life', { seats: 3 });
  const { config } = users[0].state;
  const watcher = await (await User.register(host)).connect();
  t.after(() => watcher.close());
  assert.equal((await watcher.ask('spectate', gameId)).success, true);

  // Two retire to the countryside, and so hold tiles, while the third waits at the last fork.
  const chance = seeded(5);
  while (!users[0].state.players.slice(0, 2).every(({ retired }) => retired)) {
    const index = users[0].state.turnState.currentPlayerIndex;
    const { pending, position } = users[index].state.players[index];
    const action = pending?.type === 'retirement-fork' ? { action: 'chooseBranch', nextSquareId: 'countryside-1' }
      : index === 2 && position === 'countryside-1' ? { action: 'endTurn' } : null;
    const seq = action ? await users[index].act(action) : await playStep(users, chance);
    if (action) for (const user of users) await user.until(() => user.state.seq >= seq);
  }
  assert.ok(users[0].state.players[0].lifeTiles.length >= 4);
  assert.ok(users[0].state.players[1].lifeTilesCount >= 4);

  for (const viewer of [...users, watcher]) {
    const live = (await viewer.drain()).filter(({ name }) => name === 'game:update').map(({ payload }) => payload);
    const history = await historyOf(viewer, gameId);
    const { body } = await viewer.call('GET', `/api/games/${gameId}`);
    for (const steps of [live, history]) {
      assert.ok(steps.length > 20);
      const offers = steps.flatMap(({ events }) => events).filter(({ type }) => type === 'CAREER_DRAW_OPTIONS');
      assert.deepEqual(offers.map(({ data }) => data.username), viewer === watcher ? [] : [viewer.username]);
    }
    for (const step of [...live, ...history, body]) assertDiscreet(step, viewer, config);
  }
});

test('a card that was not offered gets an error and changes nothing', async (t) => {
  const { users: [user] } = await startedTable(t, host, 'life');
  const seq = await user.act({ action: 'chooseBranch', nextSquareId: 'work-1' });
  await user.until(() => user.state.seq === seq);
  assert.equal((await user.ask('game:action', { action: 'chooseCareer', cardId: 'doctor' })).code, 'not-offered');
  assert.equal(await user.act({ action: 'chooseCareer', cardId: user.state.players[0].pending.options[0] }), seq + 1);
});

test('a player who leaves with cards on offer is played to retirement', async (t) => {
  const { users: [leaver, stayer] } = await startedTable(t, host, 'life');
  await leaver.act({ action: 'chooseBranch', nextSquareId: 'work-1' });
  leaver.close();
  const chance = seeded(2);
  const isOver = () => stayer.state.status === 'finished';
  while (!isOver()) {
    await stayer.until(() => isOver() || stayer.state.turnState.waitingFor.includes(stayer.id));
    if (!isOver()) await playStep([stayer], chance);
  }
  assert.ok(stayer.state.players.every(({ retired, career }) => retired && career));
});
