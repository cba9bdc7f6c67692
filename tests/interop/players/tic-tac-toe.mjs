import assert from 'node:assert/strict';

export const eventFields = { CELL_MARKED: ['username', 'row', 'col', 'token'] };

export function choose(state, me, chance) {
  const [, row, col] = /^markCell:(\d+),(\d+)$/.exec(chance.pick(state.validActions));
  return { action: 'markCell', row: Number(row), col: Number(col) };
}

export function checkEnd(state, events) {
  assert.deepEqual(state.players.map(({ token }) => token), ['✕', '◯']);
  for (const { data } of events.filter(({ type }) => type === 'CELL_MARKED'))
    assert.equal(state.board[data.row][data.col], state.players.find(({ token }) => token === data.token).userId);
}
