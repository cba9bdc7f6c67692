// Each connection is answered in the language that it asks for, whatever the host's own.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { Host } from './support/host.mjs';
import { gameKeys, playerOf, playStep, seeded } from './support/play.mjs';
import { startedTable, User } from './support/user.mjs';

const inFrench = ['env', 'LANGUAGE=fr'];
let host;
before(async () => (host = await Host.start({ wrapper: inFrench, flags: ['--rate-limit', '0'] })));
after(() => host.stop());

const drop = (column) => ({ action: 'dropPiece', column });
const lastLine = (state) => state.log.at(-1).message;

async function rejoined(t, user, gameId, language) {
  const again = await user.again().connect({ query: { language } });
  t.after(() => again.close());
  await again.join(gameId);
  await again.until(() => again.state);
  return again;
}

test('refusals, the log and a dismissal are in each player\'s language', async (t) => {
  const { gameId, users } = await startedTable(t, host, 'connect-four');
  const english = users[0];
  await english.act(drop(0));
  const german = await rejoined(t, users[1], gameId, 'de-CH');
  assert.equal((await users[1].next('game:closed')).message, 'You have taken this seat from another window.');
  assert.ok(german.state.log.some(({ message }) => /Spalte 1/.test(message)), 'what came before is retold');

  await german.act(drop(1));
  await english.until(() => english.state.seq === german.state.seq);
  assert.match(lastLine(german.state), /Spalte 2/);
  assert.match(lastLine(english.state), /column 2/);
  assert.deepEqual(await german.ask('game:action', drop(1)), { error: 'Du bist nicht am Zug.', code: 'not-your-turn' });
  await english.act(drop(0));
  assert.deepEqual(await english.ask('game:action', drop(1)), { error: 'It is not your turn.', code: 'not-your-turn' });

  await rejoined(t, german, gameId, 'es');
  assert.match((await german.next('game:closed')).message, /Fenster/);
});

test('routes speak English unless asked, also after slow work', async () => {
  const user = await User.register(host);
  const refusal = async (query) => {
    const body = { username: user.username, password: 'wrong' };
    return (await host.call('POST', `/api/auth/login${query}`, { body, headers: { 'accept-language': 'de' } })).body.error;
  };
  for (const query of ['', '?language=', '?language=tlh']) assert.equal(await refusal(query), 'The name or the password is wrong.');
  assert.match(await refusal('?language=de'), /Passwort/);
  assert.match(await refusal('?language=es'), /contraseña/);
  assert.match(await refusal('?language=fr'), /mot de passe/);
});

for (const gameType of gameKeys) {
  test(`${gameType}: a language changes words for people, and nothing that programs read`, async (t) => {
    const table = { ...(await playerOf(gameType)).table, options: { query: { language: 'de' } } };
    const { gameId, users } = await startedTable(t, host, gameType, table);
    const chance = seeded(1);
    for (let step = 0; step < 30 && users[0].state.status === 'playing'; ++step) await playStep(users, chance);
    const words = ['log', 'label', 'hint',  'secondsRemaining'];
    const read = async (path) => {
      const { body } = await users[0].call('GET', `/api/games/${path}`);
      return { body, data: JSON.stringify(body, (key, value) => (words.includes(key) ? undefined : value)) };
    };
    const [english, german] = [await read(gameId), await read(`${gameId}?language=de`)];
    assert.equal(german.data, english.data);
    assert.equal((await read(`types/${gameType}/config?language=de`)).data, (await read(`types/${gameType}/config`)).data);
    const englishLines = new Set(english.body.state.log.map(({ message }) => message));
    assert.deepEqual(german.body.state.log.filter(({ message }) => englishLines.has(message)), []);
  });
}
