import assert from 'node:assert/strict';

export const eventFields = { MOVE_MADE: ['username', 'from', 'to', 'san', 'piece', 'check'] };

export function choose(state, me, chance) {
  const [, from, to, promotion] = /^move:(..)(..)(.)?$/.exec(chance.pick(state.validActions));
  return { action: 'move', from, to, promotion };
}

export function checkEnd(state, events) {
  assert.deepEqual(state.players.map(({ color }) => color), ['white', 'black']);
  assert.deepEqual(state.moves, events.filter(({ type }) => type === 'MOVE_MADE').map(({ data }) => data.san));
  assert.equal(events.at(-1).data.reason, state.endReason);
  assert.equal(state.winner !== null, state.moves.at(-1).endsWith('#'));
}
