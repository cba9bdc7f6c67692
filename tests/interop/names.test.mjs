// Names that look the same are the same name.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { after, before, test } from 'node:test';
import { General } from './support/general.mjs';
import { Host } from './support/host.mjs';
import { User } from './support/user.mjs';

let host;
before(async () => (host = await Host.start({ flags: ['--rate-limit', '0'] })));
after(() => host.stop());

const register = async (username) => (await host.call('POST', '/api/auth/register', { body: { username, password: 'secret' } })).body;

test('a name that only looks new is taken', async () => {
  for (const [name, ...lookalikes] of [
    ['Guest', 'Guest\u200b', '\ufeffGuest', 'Gu\u00adest', 'GUEST\ufe0f', 'Ｇｕｅｓｔ', 'Guest\u3164', 'Guest \u200d', 'Gue\u{e0041}st'],
    ['Zo\u00eb', 'Zoe\u0308', 'Zoe\u034f\u0308'],
    ['Maß Bier', 'MASS BIER', 'Maß\u00a0 Bier'],
    ['Σίσυφος', 'ΣΊΣΥΦΟΣ'],
  ]) {
    assert.equal((await register(name)).user.username, name);
    for (const lookalike of lookalikes) assert.equal((await register(lookalike)).code, 'name-taken', JSON.stringify(lookalike));
  }
  const other = await User.register(host);
  assert.equal((await other.call('POST', '/api/auth/me', { username: 'guest\u200c' })).body.code, 'name-taken');
});

test('an invisible name is refused, on the Risk protocol too', async (t) => {
  const general = await General.connect(t, host);
  for (const name of ['\u200b\u200b', '\u3164\u3164', '\u2800\u2800', '\u2060 \u2060', '\u0301\u0301', '\u202e\u200f']) {
    assert.match((await register(name)).error ?? '', /can be seen/, JSON.stringify(name));
    assert.match(await general.refusal('JoinGame', { name }), /can be seen/);
  }
});

test('joined emoji and Persian names are kept as they are written', async () => {
  for (const username of ['👨‍👩‍👧', '❤️', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', 'علی\u200cرضا', 'Kır', 'Kir', '王芳']) {
    assert.equal((await register(username)).user?.username, username);
    assert.equal((await host.call('POST', '/api/auth/login', { body: { username, password: 'secret' } })).status, 200);
  }
});

test('two who look the same at one table are numbered, and what the gateways store is English', async (t) => {
  const generals = [await General.connect(t, host, '?language=de'), await General.connect(t, host)];
  await generals[0].join('Rex');
  await generals[1].join('REX\u200b');
  const roomId = randomUUID();
  const player = await new User(host, undefined, {}).connect({ query: { roomId, language: 'fr' } });
  t.after(() => player.close());
  await player.ask('ping-server');

  const reader = await User.register(host);
  const namesAt = async (id) => {
    const { name, players } = (await reader.call('GET', `/api/games/${id}`)).body.state;
    return [name, ...players.map(({ username }) => username)];
  };
  assert.deepEqual(await namesAt(generals[0].welcome.table), ['Open table', 'Rex', 'REX\u200b 2']);
  assert.deepEqual(await namesAt(roomId), ['Chess room', 'Guest']);
});
