// What Checkers asks of the host beyond a plain game.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { Host } from './support/host.mjs';
import { User } from './support/user.mjs';

let host;
before(async () => (host = await Host.start()));
after(() => host.stop());

/** The user is red. */
async function againstBot(t, settings) {
  const user = await (await User.register(host)).connect();
  t.after(() => user.close());
  const gameId = await user.create('checkers', settings);
  await user.join(gameId);
  await user.call('POST', `/api/games/${gameId}/bots`, { level: 'medium' });
  assert.deepEqual(await user.ask('game:start'), { success: true });
  return user;
}

for (const [fen, winner] of [['B:W32:B28', 1], ['W:W5:B1', 0]]) {
  test(`${fen} is won before the first move, also against a bot`, async (t) => {
    const user = await againstBot(t, { fen });
    const { data } = await user.nextEvent('GAME_OVER');
    assert.equal(data.reason, 'no-moves');
    assert.equal(user.state.status, 'finished');
    assert.equal(user.state.winner, user.state.players[winner].userId);
  });
}

test('a bot answers a draw offer out of turn', async (t) => {
  const early = await againstBot(t, {});
  await early.act({ action: 'offerDraw' });
  await early.nextEvent('DRAW_DECLINED');

  const ahead = await againstBot(t, { fen: 'B:WK32:BK1,K2' });
  await ahead.act({ action: 'offerDraw' });
  assert.equal((await ahead.nextEvent('GAME_OVER')).data.reason, 'agreement');
});
