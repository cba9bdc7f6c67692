import assert from 'node:assert/strict';

export const eventFields = {
  PIECE_MOVED: ['username', 'from', 'to'],
  PIECE_CAPTURED: ['username', 'capturedAt', 'by'],
  PIECE_CROWNED: ['username', 'position'],
  CHAIN_CONTINUE: ['piece'],
  GAME_OVER: ['winner', 'reason'],
};

export function choose(state, me, chance) {
  const squares = /^move:(\d),(\d),(\d),(\d)$/.exec(chance.pick(state.validActions)).slice(1).map(Number);
  const from = { row: squares[0], col: squares[1] };
  const to = { row: squares[2], col: squares[3] };
  assert.equal(state.board[from.row][from.col].color, me.color);
  assert.equal(state.captureRequired, Math.abs(to.row - from.row) === 2);
  if (state.pendingChainPiece) assert.deepEqual(from, state.pendingChainPiece);
  return { action: 'move', from, to };
}

/** The events alone lead from the start to the last board. */
export function checkEnd(state, events) {
  const man = (row) => (row < 3 ? { color: 'black', king: false } : row > 4 ? { color: 'red', king: false } : null);
  const board = Array.from({ length: 8 }, (_, row) => Array.from({ length: 8 }, (_, col) => ((row + col) % 2 ? man(row) : null)));
  const lift = ({ row, col }) => board[row].splice(col, 1, null)[0];
  for (const { type, data } of events) {
    if (type === 'PIECE_MOVED') board[data.to.row][data.to.col] = lift(data.from);
    if (type === 'PIECE_CAPTURED') lift(data.capturedAt);
    if (type === 'PIECE_CROWNED') board[data.position.row][data.position.col].king = true;
  }
  assert.deepEqual(state.board, board);
  for (const { color, pieceCount } of state.players)
    assert.equal(pieceCount, board.flat().filter((piece) => piece?.color === color).length);
  const count = (type) => events.filter((event) => event.type === type).length;
  assert.equal(state.moves.length, count('PIECE_MOVED') - count('CHAIN_CONTINUE'));
  assert.equal(state.endReason, events.at(-1).data.reason);
}
