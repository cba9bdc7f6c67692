import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { Host } from './support/host.mjs';
import { startedTable, User } from './support/user.mjs';

const uuid = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

let host;
before(async () => (host = await Host.start()));
after(() => host.stop());

function assertError({ status, body }, wantedStatus, cause) {
  assert.equal(status, wantedStatus, JSON.stringify(body));
  assert.match(body.error, cause);
}

test('accounts are registered, logged in and described', async () => {
  const post = (route, body) => host.call('POST', `/api/auth/${route}`, { body });
  const username = `<i>Zoë</i> "';--`;
  const registered = await post('register', { username, password: 'four' });
  assert.equal(registered.status, 201);
  assert.match(registered.body.user.id, uuid);
  assert.equal(registered.body.user.username, username);

  assertError(await post('register', { username: username.toUpperCase(), password: 'four' }), 409, /taken/);
  assertError(await post('register', { username: 'x', password: 'four' }), 400, /2 to 24/);
  assertError(await post('register', { username: 'x'.repeat(25), password: 'four' }), 400, /2 to 24/);
  assertError(await post('register', { username: 'a\nb', password: 'four' }), 400, /line breaks/);
  assertError(await post('register', { username: 'short', password: 'abc' }), 400, /password/);
  assertError(await post('register', { username: 12, password: 'four' }), 400, /"username" must be a string/);
  assertError(await post('register', { username: 'nopass' }), 400, /"password" is missing/);
  assertError(await post('register', '{"username":'), 400, /Broken JSON/);
  assertError(await post('register', '[]'), 400, /object/);
  assertError(await post('register', `{"a":${'['.repeat(40)}${']'.repeat(40)}}`), 400, /32/);
  assertError(await post('register', { username: 'x'.repeat(300_000) }), 413, /256 KiB/);
  assertError(await post('login', { username, password: 'five' }), 401, /wrong/);

  const { status, body } = await post('login', { username, password: 'four' });
  assert.equal(status, 200);
  assert.deepEqual((await host.call('GET', '/api/auth/me', { token: body.token })).body, registered.body.user);
  assertError(await host.call('GET', '/api/auth/me'), 401, /token/);
  assertError(await host.call('GET', '/api/games', { token: 'nonsense' }), 401, /token/);
  assertError(await host.call('GET', '/nowhere'), 404, /no route/);
});

test('the games are described', async () => {
  const user = await User.register(host);
  const { types } = (await user.call('GET', '/api/games/types')).body;
  for (const type of types) {
    assert.deepEqual(Object.keys(type), ['key', 'name', 'minPlayers', 'maxPlayers', 'description', 'icon']);
    const { config } = (await user.call('GET', `/api/games/types/${type.key}/config`)).body;
    assert.deepEqual((await user.call('POST', `/api/games/types/${type.key}/config/reload`)).body, { success: true, config });
    const help = (await user.call('GET', `/api/games/types/${type.key}/help`)).body;
    assert.equal(help.gameType, type.key);
    assert.ok(help.content.startsWith(`# ${type.name}`));
    const { settings, ...more } = config;
    assert.match(await user.create(type.key, settings, more), uuid, 'a config can be sent back as it came');
  }
  assertError(await user.call('GET', '/api/games/types/go/config'), 404, /no game "go"/);
});

test('a bad table is refused with its field named', async () => {
  const user = await User.register(host);
  const create = (more) => user.call('POST', '/api/games', { name: 'A table', gameType: 'connect-four', ...more });
  const withSettings = (settings) => create({ configOverrides: { settings } });
  assertError(await create({ name: 'x'.repeat(65) }), 400, /64/);
  assertError(await create({ name: undefined }), 400, /"name" is missing/);
  assertError(await create({ gameType: 'go' }), 400, /no game "go"/);
  assertError(await create({ configOverrides: 3 }), 400, /"configOverrides" must be an object/);
  assertError(await withSettings({ boardWidth: '7' }), 400, /settings\.boardWidth/);
  assertError(await withSettings({ boardWidth: 1000 }), 400, /settings\.boardWidth/);
  assertError(await withSettings({ boardWith: 7 }), 400, /settings\.boardWith/);
  assertError(await withSettings({ absentPlayer: 'shout' }), 400, /skip, bot, wait/);
  assertError(await withSettings([]), 400, /"settings" must be an object/);
  assert.deepEqual((await user.call('GET', '/api/games')).body.games.filter(({ mine }) => mine), []);
});

test('a table is joined, started, saved and deleted by those who may', async () => {
  const [owner, first, second] = await Promise.all([1, 2, 3].map(() => User.register(host)));
  const gameId = await owner.create('tic-tac-toe');
  const route = `/api/games/${gameId}`;
  const listed = async (user, list) => (await user.call('GET', list)).body.games.find(({ id }) => id === gameId);
  assert.deepEqual((await owner.call('GET', route)).body.state.players, [], 'the creator is not seated');

  for (const user of [first, first, second]) assert.equal((await user.call('POST', `${route}/join`)).status, 200);
  const { created_at, updated_at, mine, ...row } = await listed(second, '/api/games');
  assert.deepEqual(row, {
    id: gameId, name: 'A table', game_type: 'tic-tac-toe', status: 'waiting',
    created_by: owner.id, host_username: owner.username, player_count: 2,
  });
  assert.ok(mine && created_at <= updated_at);

  assertError(await owner.call('POST', `${route}/bots`, { level: 'hard' }), 400, /full/);
  assertError(await owner.call('POST', `${route}/bots`, { level: 'genius' }), 400, /easy, medium, hard/);
  assertError(await first.call('POST', `${route}/bots`, { level: 'easy' }), 400, /host/);
  assertError(await first.call('DELETE', `${route}/players/${second.id}`), 400, /host/);
  assertError(await first.call('POST', `${route}/start`), 400, /host/);
  assert.equal((await owner.call('POST', `${route}/start`)).body.state.status, 'playing');
  assertError(await owner.call('POST', `${route}/start`), 400, /already/);
  assert.ok(await listed(first, '/api/games/mine'));
  assertError(await owner.call('GET', `${route}/export`), 400, /no export/);

  assertError(await owner.call('DELETE', route), 400, /during play/);
  assertError(await first.call('POST', `${route}/save`), 400, /host/);
  assert.deepEqual((await owner.call('POST', `${route}/save`)).body, { success: true });
  assert.equal((await listed(first, '/api/games/saved')).status, 'paused');
  assert.equal(await listed(first, '/api/games/mine'), undefined);

  assertError(await first.call('DELETE', route), 400, /host/);
  assert.deepEqual((await owner.call('DELETE', route)).body, { success: true });
  assertError(await owner.call('GET', route), 404, /no such game/);
});

test('a private table is listed only for its players', async () => {
  const [owner, other] = await Promise.all([1, 2].map(() => User.register(host)));
  const { gameId } = (await owner.call('POST', '/api/games', { name: 'Mine', gameType: 'tic-tac-toe', private: true })).body;
  const sees = async (user) => (await user.call('GET', '/api/games')).body.games.some(({ id }) => id === gameId);
  assert.deepEqual([await sees(owner), await sees(other)], [true, false]);
});

test('the history comes in pages, and repeats what the players were sent', async (t) => {
  const { users, gameId } = await startedTable(t, host, 'connect-four');
  for (let move = 0; move < 4; ++move) await users[move % 2].act({ action: 'dropPiece', column: move });
  const live = (await users[0].drain()).map(({ payload }) => payload);
  const page = (query) => users[0].call('GET', `/api/games/${gameId}/history?${query}`);
  const seqs = async (query) => {
    const { steps, more } = (await page(query)).body;
    return [steps.map(({ seq }) => seq), more];
  };
  assert.deepEqual(await seqs('after=1&limit=2'), [[2, 3], true]);
  assert.deepEqual(await seqs('after=3'), [[4, 5], false]);
  assert.deepEqual(await seqs('after=9'), [[], false]);
  assert.deepEqual(await seqs('every=2'), [[1, 3, 5], false]);
  const essence = ({ events, state }) => [events, state.board];
  assert.deepEqual((await page('after=1')).body.steps.map(essence), live.map(essence));
  assertError(await page('after=x'), 400, /"after"/);
});

test('pages on this network are welcome, and public ones are not', async () => {
  const from = (origin, method = 'GET') => host.call(method, '/api/auth/me', { headers: { origin } });
  for (const origin of ['http://localhost:5173', 'http://192.168.1.5', 'http://pc.local:80', 'http://[::1]:8080']) {
    const { status, headers } = await from(origin, 'OPTIONS');
    assert.equal(status, 204);
    assert.equal(headers.get('access-control-allow-origin'), origin);
  }
  for (const origin of ['https://example.com', 'http://192.168.1.5.example.com', 'null'])
    assertError(await from(origin), 403, /may not/);
});

test('a passcode guards registration, and guessing is limited', async (t) => {
  const guarded = await Host.start({ flags: ['--passcode', 'sesame'] });
  t.after(() => guarded.stop());
  const register = (passcode) =>
    guarded.call('POST', '/api/auth/register', { body: { username: 'guest', password: 'four', passcode } });
  assertError(await register(), 403, /asks for a passcode/);
  assert.equal((await register('sesame')).status, 201);
  for (let failures = 1; failures < 10; ++failures) assertError(await register('wrong'), 403, /wrong/);
  assertError(await register('wrong'), 429, /10 failed/);
});
