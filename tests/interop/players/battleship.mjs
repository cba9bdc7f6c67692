import assert from 'node:assert/strict';

export const eventFields = {
  SHIP_PLACED: ['username', 'shipId'],
  PLAYER_READY: ['username'],
  SETUP_COMPLETE: ['firstPlayer'],
  TURN_STARTED: ['username'],
  SHOT_FIRED: ['shooter', 'target', 'cell', 'result'],
  SHIP_SUNK: ['owner', 'shipId', 'shipName', 'length', 'cells'],
  GAME_OVER: ['finalFleets'],
};

export function choose(state, me, chance) {
  const { ships, gridWidth, gridHeight } = state.config.settings;
  assert.equal(state.players.find((player) => player !== me).ships, undefined);
  if (state.turnState.phase === 'setup') {
    const ship = ships[me.ships.length];
    if (!ship) return { action: 'commitPlacement' };
    const origin = { x: chance.below(gridWidth - ship.length + 1), y: 2 * me.ships.length };
    return { action: 'placeShip', shipId: ship.id, origin, orientation: 'horizontal' };
  }
  for (;;) {
    const cell = { x: chance.below(gridWidth), y: chance.below(gridHeight) };
    if (!me.shotsFired.some((shot) => shot.cell.x === cell.x && shot.cell.y === cell.y))
      return { action: 'fireShot', cell };
  }
}

export function checkEnd(state, events) {
  const winner = state.players.find(({ userId }) => userId === state.winner);
  assert.equal(winner.shotsFired.filter(({ result }) => result !== 'miss').length, 5 + 4 + 3 + 3 + 2);
  const { finalFleets } = events.find(({ type }) => type === 'GAME_OVER').data;
  for (const { userId } of state.players) assert.equal(finalFleets[userId].length, 5);
}
