import assert from 'node:assert/strict';

const upperBoxes = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'];
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export const eventFields = {
  DICE_ROLLED: ['username', 'dice', 'held', 'rollsUsed'],
  CATEGORY_SCORED: ['username', 'category', 'dice', 'points'],
  TURN_STARTED: ['username'],
  TURN_ENDED: ['username'],
  GAME_OVER: ['finalScores'],
};

export function choose(state, me, chance) {
  const { dice, rollsUsed } = state.turnState;
  if (dice.length === 0) return { action: 'rollDice' };
  if (rollsUsed < state.config.settings.rollsPerTurn && chance.below(3) > 0) {
    const wanted = chance.pick(dice);
    return { action: 'rollDice', held: dice.map((face) => face === wanted) };
  }
  const boxes = state.actionDescriptors.filter(({ action, enabled }) => action === 'scoreCategory' && enabled);
  const { category } = boxes.map(({ data }) => data).sort((a, b) => b.previewScore - a.previewScore)[0];
  assert.equal(me.scoreSheet[category], null);
  return { action: 'scoreCategory', category };
}

export function checkEnd(state, events) {
  assert.equal(state.turnState.roundsCompleted, 13);
  const { finalScores } = events.at(-1).data;
  const expected = state.players.map(({ userId, username, scoreSheet, yahtzeeBonus }) => {
    const entries = events.filter(({ type, data }) => type === 'CATEGORY_SCORED' && data.username === username);
    assert.deepEqual(Object.fromEntries(entries.map(({ data }) => [data.category, data.points])), scoreSheet);
    const upperSubtotal = sum(upperBoxes.map((box) => scoreSheet[box]));
    const upperBonus = upperSubtotal >= 63 ? 35 : 0;
    const lowerTotal = sum(Object.values(scoreSheet)) - upperSubtotal + yahtzeeBonus;
    return { userId, username, upperSubtotal, upperBonus, lowerTotal, grandTotal: upperSubtotal + upperBonus + lowerTotal };
  });
  assert.deepEqual(finalScores, expected);
  const best = Math.max(...expected.map(({ grandTotal }) => grandTotal));
  assert.deepEqual([state.winner].flat(), expected.filter(({ grandTotal }) => grandTotal === best).map(({ userId }) => userId));
}
