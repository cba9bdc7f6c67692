import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';

/** Each game has a module in players/ that knows only the documented protocol. */
export const gameKeys = readdirSync(new URL('../players', import.meta.url)).map((file) => file.replace('.mjs', ''));
export const playerOf = (gameType) => import(`../players/${gameType}.mjs`);

/** A repeatable source of whole numbers below a bound. */
export function seeded(seed) {
  const below = (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** One action by a player whom the game waits for. Returns when all have heard of it. */
export async function playStep(users, chance) {
  const { choose } = await playerOf(users[0].state.gameType);
  const { turnState } = users[0].state;
  const actor = chance.pick(users.filter((user) => turnState.waitingFor.includes(user.id)));
  if (!actor) return;
  const me = actor.state.players.find((player) => player.userId === actor.id);
  const seen = actor.state;
  const action = choose(seen, me, chance);
  const { seq, error } = await actor.ask('game:action', action);
  // Where several are awaited, a bot may have been quicker.
  if (error && actor.state.seq !== seen.seq) return;
  assert.equal(error, undefined, JSON.stringify(action));
  for (const user of users) await user.until(() => user.state.seq >= seq);
}

export async function playToEnd(users, chance) {
  for (let steps = 0; users[0].state.status !== 'finished'; ++steps) {
    assert.ok(steps < 20_000, 'the game does not end');
    await playStep(users, chance);
  }
}

/** The events of all the updates in an inbox. */
export const eventsIn = (messages) =>
  messages.filter(({ name }) => name === 'game:update').flatMap(({ payload }) => payload.events);
