import assert from 'node:assert/strict';

/** Every step of a table, through the history route. */
export async function stepsOf(user, gameId) {
  const steps = [];
  for (let more = true; more; ) {
    const { status, body } = await user.call('GET', `/api/games/${gameId}/history?after=${steps.length}`);
    assert.equal(status, 200, body.error);
    steps.push(...body.steps);
    more = body.more;
  }
  assert.deepEqual(steps.map(({ seq }) => seq), steps.map((_, index) => index + 1));
  return steps;
}
