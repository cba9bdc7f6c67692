import assert from 'node:assert/strict';

// Only events that every game has, whatever is spun and chosen.
export const eventFields = {
  SPINNER_RESULT: ['username', 'value'],
  PLAYER_MOVED: ['username', 'from', 'to', 'path'],
  PLAYER_LANDED: ['username', 'squareId', 'squareName'],
  FORK_CHOICE_PENDING: ['username', 'squareId', 'options'],
  BRANCH_CHOSEN: ['username', 'from', 'to'],
  CAREER_DRAW_OPTIONS: ['username', 'options'],
  SALARY_DRAW_OPTIONS: ['username', 'options'],
  CAREER_CHOSEN: ['username', 'card'],
  SALARY_CHOSEN: ['username', 'card'],
  PAYDAY: ['username', 'total', 'salary', 'careerBonus'],
  MONEY_TRANSFERRED: ['from', 'to', 'amount', 'reason'],
  PLAYER_MARRIED: ['username', 'giftsCollected', 'contributors'],
  GAME_OVER: ['finalScores'],
};

export function choose(state, me, chance) {
  const { pending } = me;
  if (pending?.type === 'career-draw') return { action: 'chooseCareer', cardId: chance.pick(pending.options) };
  if (pending?.type === 'salary-draw') return { action: 'chooseSalary', cardId: chance.pick(pending.options) };
  if (pending?.type === 'house-draw') {
    const affordable = state.config.houses.filter(({ id, cost }) => pending.options.includes(id) && cost <= me.cash);
    return { action: 'chooseHouse', houseId: chance.pick(affordable).id };
  }
  if (pending) return { action: 'chooseBranch', nextSquareId: chance.pick(pending.options) };

  const action = chance.below(4) ? 'spin' : chance.pick(state.validActions);
  if (action !== 'buyStock') return { action };
  const isFree = (number) => state.players.every(({ stockNumber }) => stockNumber !== number);
  return { action, number: chance.pick([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter(isFree)) };
}

export function checkEnd(state, events) {
  const { finalScores } = events.at(-1).data;
  for (const { userId, retired, retiredTo, cash, house, children, lifeTiles } of state.players) {
    assert.equal(retired, true);
    const parts = {
      cash,
      house: house?.value ?? 0,
      lifeTilesValue: lifeTiles.reduce((sum, { value }) => sum + value, 0),
      childrenBonus: 50_000 * children,
    };
    const total = Object.values(parts).reduce((sum, part) => sum + part);
    assert.deepEqual(finalScores[userId], { ...parts, total, retiredTo, lifeTiles });
  }
  const best = Math.max(...Object.values(finalScores).map(({ total }) => total));
  const leaders = state.players.map(({ userId }) => userId).filter((userId) => finalScores[userId].total === best);
  assert.deepEqual([state.winner].flat(), leaders);
}
