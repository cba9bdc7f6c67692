// A seat of an opened saved game is its player's.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { query } from './support/fixtures.mjs';
import { Host, scratchFolder } from './support/host.mjs';
import { run } from './support/run.mjs';
import { User } from './support/user.mjs';
import { Waiter } from './support/waiter.mjs';

const file = join(scratchFolder(), 'game.langame');
const place = (y) => ({ action: 'placeShip', shipId: 'carrier', origin: { x: 0, y }, orientation: 'horizontal' });
const desktops = {};

/** A socket that shows the certificate of one of `desktops`, or a plain one. */
async function connected(t, user, desktop) {
  const secure = desktop && { url: `https://127.0.0.1:${user.host.port}` };
  const { host } = user;
  user.host = secure ?? host;
  await user.connect({ transports: ['websocket'], ...(desktop && { key: desktop, cert: desktop }) });
  user.host = host;
  t.after(() => user.close());
  return user;
}

const arriving = async (t, host, name, desktop) => connected(t, await User.register(host, name), desktop);

before(async () => {
  for (const name of ['bob', 'eve']) {
    const maker = await Host.start();
    await maker.stop();
    desktops[name] = readFileSync(join(maker.folder, 'identity.pem'));
  }
  const host = await Host.start();
  const never = { after() {} };
  const users = [await arriving(never, host, 'Ann'), await arriving(never, host, 'Bob', desktops.bob)];
  const gameId = await users[0].create('battleship');
  for (const user of users) await user.join(gameId);
  await users[0].ask('game:start');
  await users[1].act(place(7));
  const saved = await fetch(`${host.url}/api/games/${gameId}/file`, { headers: { authorization: `Bearer ${users[0].token}` } });
  writeFileSync(file, Buffer.from(await saved.arrayBuffer()));
  users.forEach((user) => user.close());
  await host.stop();
});

/** With `ownerName`, that account hosts the table. */
async function imported(t, ownerName, tamper) {
  const first = await Host.start();
  const owner = ownerName && (await User.register(first, ownerName));
  await first.stop();
  const { status, stdout } = await run('import', file, '--data-dir', first.folder, ...(owner ? ['--as', ownerName] : []));
  assert.equal(status, 0);
  const [gameId, ...lines] = stdout.trim().split('\n');
  const codes = Object.fromEntries(lines.map((line) => /^(\w{5}-\w{5}) (.+)$/.exec(line).slice(1).reverse()));
  tamper?.(first.folder);
  const host = await Host.start({ folder: first.folder, flags: ['--skip-after', '0'] });
  t.after(() => host.stop());
  return { host, gameId, route: `/api/games/${gameId}`, codes, owner: owner && (await connected(t, owner.again(host))) };
}

const fleetRow = (state) => state.players[1].ships?.[0].origin.y;

test('the same desktop gets its seat back under any name, and the name alone gets nothing', async (t) => {
  const { host, gameId, route, codes, owner } = await imported(t, 'Ann');
  assert.deepEqual(Object.keys(codes), ['Bob']);
  await owner.join(gameId);
  assert.ok(!(await owner.drain()).some(({ name }) => name === 'game:turn_warning'), 'the table waits');

  const namesake = await User.register(host, 'Bob');
  assert.equal((await namesake.call('POST', `${route}/join`)).body.code, 'already-started');
  for (const desktop of [undefined, desktops.eve]) {
    await connected(t, namesake, desktop);
    assert.equal((await namesake.ask('join_game', gameId)).code, 'already-started');
    await namesake.ask('spectate', gameId);
    assert.equal(fleetRow(namesake.state), undefined);
    namesake.close();
  }

  const bob = await arriving(t, host, 'Bob 2', desktops.bob);
  await bob.join(gameId);
  assert.equal(fleetRow(bob.state), 7);
  assert.equal(await bob.act(place(2)), 3);
  assert.equal((await namesake.call('POST', `${route}/join`, { code: codes.Bob })).status, 403, 'the code went with the seat');
});

test('a code takes its seat once, however it is typed', async (t) => {
  const { host, route, codes } = await imported(t);
  assert.deepEqual(Object.keys(codes), ['Ann', 'Bob']);
  const [first, second] = [await User.register(host), await User.register(host)];
  assert.equal((await first.call('POST', `${route}/join`, { code: 'AAAAA-AAAAA' })).body.code, 'bad-seat-code');
  const typed = ` ${codes.Bob.toLowerCase().replace('-', ' – ')}\n`;
  assert.equal(fleetRow((await first.call('POST', `${route}/join`, { code: typed })).body.state), 7);
  assert.equal((await second.call('POST', `${route}/join`, { code: codes.Bob })).body.code, 'bad-seat-code');
  assert.equal((await second.call('POST', `${route}/join`, { code: codes.Ann })).body.state.players[0].userId, second.id);
});

test('a game that was imported without codes gets them when the host starts', async (t) => {
  const { host, route } = await imported(t, undefined, (folder) => query(folder, 'DELETE FROM vacancies'));
  const printed = () => host.lines.map((line) => /^Seat code at A table: (\S+) Bob$/.exec(line)?.[1]).find(Boolean);
  await new Waiter().until(printed);
  assert.equal(fleetRow((await (await User.register(host)).call('POST', `${route}/join`, { code: printed() })).body.state), 7);
});

test("anyone else asks, and the table's host refuses or agrees", async (t) => {
  const { host, gameId, route, owner } = await imported(t, 'Ann');
  await owner.join(gameId);
  const seatUserId = owner.state.players[1].userId;
  const [asker, rival] = [await arriving(t, host, 'Bob'), await arriving(t, host, 'Eve')];
  const ask = async (user, wanted = seatUserId) => (await user.call('POST', `${route}/seat-requests`, { seatUserId: wanted })).body.code;
  const told = async () => (await owner.next('seat:requests')).requests;
  assert.equal(await ask(asker), 'not-watching');
  for (const user of [asker, rival]) await user.ask('spectate', gameId);
  assert.equal(await ask(asker, owner.id), 'player-present');

  assert.equal(await ask(asker), undefined);
  assert.deepEqual(await told(), [{ userId: asker.id, username: 'Bob', seatUserId }]);
  assert.equal((await rival.call('DELETE', `${route}/seat-requests/${asker.id}`)).body.code, 'not-the-host');
  await owner.call('DELETE', `${route}/seat-requests/${asker.id}`);
  assert.deepEqual(await told(), []);
  assert.equal(fleetRow(asker.state), undefined);

  for (const [index, user] of [asker, rival].entries()) {
    await ask(user);
    assert.equal((await told()).length, index + 1);
  }
  await owner.call('POST', `${route}/players/${seatUserId}/give`, { userId: asker.id });
  assert.deepEqual(await told(), []);
  await asker.nextEvent('SEAT_GIVEN');
  assert.equal(fleetRow(asker.state), 7);
});
