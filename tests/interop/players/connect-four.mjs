import assert from 'node:assert/strict';

export const eventFields = { PIECE_DROPPED: ['username', 'column', 'row'] };

export function choose(state, me, chance) {
  return { action: 'dropPiece', column: Number(/^dropPiece:(\d+)$/.exec(chance.pick(state.validActions))[1]) };
}

export function checkEnd(state, events) {
  const board = Array.from({ length: 6 }, () => Array(7).fill(null));
  for (const { data } of events.filter(({ type }) => type === 'PIECE_DROPPED'))
    board[data.row][data.column] = state.players.find(({ username }) => username === data.username).userId;
  assert.deepEqual(state.board, board);
}
