// Things that happen at awkward moments: the host plays on, and says nothing on stderr.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { Host } from './support/host.mjs';
import { startedTable, User } from './support/user.mjs';

async function hostAndUser(t, options) {
  const host = await Host.start(options);
  t.after(() => host.stop());
  const user = await (await User.register(host)).connect({ transports: ['websocket'] });
  t.after(() => user.close());
  return { host, user };
}

/** The bots sit down first. The board is so large that a hard one thinks for a while. */
async function tableWithBots(user, levels) {
  const gameId = await user.create('connect-four', { boardWidth: 9, boardHeight: 8 });
  for (const level of levels) await user.call('POST', `/api/games/${gameId}/bots`, { level });
  return gameId;
}

test('a bot moves once, though the game is saved and resumed while it thinks', async (t) => {
  const botDelayMs = 2000;
  const { user } = await hostAndUser(t, { flags: ['--bot-delay', String(botDelayMs)] });
  const gameId = await tableWithBots(user, ['hard']);
  await user.join(gameId);
  await user.ask('game:start');
  await sleep(botDelayMs + 20);
  await Promise.all([user.ask('game:save'), user.join(gameId)]);
  await user.nextEvent('PIECE_DROPPED');
  await sleep(botDelayMs + 300);
  assert.deepEqual([user.state.seq, user.state.turnState.waitingFor], [2, [user.id]]);
});

test("a table's host who has no seat resumes it by joining", async (t) => {
  const { user } = await hostAndUser(t, { flags: ['--bot-delay', '300'] });
  const gameId = await tableWithBots(user, ['easy', 'easy']);
  for (const route of ['start', 'save']) assert.equal((await user.call('POST', `/api/games/${gameId}/${route}`)).status, 200);
  await user.join(gameId);
  assert.equal(user.state.status, 'playing');
  await user.nextEvent('PIECE_DROPPED');
});

test('a table may be deleted, and the host stopped, while bots think', async (t) => {
  const { user } = await hostAndUser(t);
  const [deleted, running] = [await tableWithBots(user, ['hard', 'hard']), await tableWithBots(user, ['hard', 'hard'])];
  await user.ask('spectate', deleted);
  for (const gameId of [deleted, running]) await user.call('POST', `/api/games/${gameId}/start`);
  await user.call('POST', `/api/games/${deleted}/save`);
  assert.equal((await user.call('DELETE', `/api/games/${deleted}`)).status, 200);
  assert.equal((await user.next('game:closed')).code, 'table-deleted');
  await user.ask('spectate', running);
  await user.nextEvent('PIECE_DROPPED');
});

test('bots stand while nobody plays or watches, also after a restart', async (t) => {
  let host = await Host.start({ flags: ['--bot-delay', '5'] });
  t.after(() => host.kill());
  let user = await (await User.register(host)).connect();
  const gameId = await user.create('monopoly');
  for (let bots = 0; bots < 4; ++bots) await user.call('POST', `/api/games/${gameId}/bots`, { level: 'easy' });
  const seq = async () => (await user.call('GET', `/api/games/${gameId}`)).body.state.seq;
  await user.ask('spectate', gameId);
  await user.ask('game:start');
  await user.until(() => user.state.seq > 5);
  await user.ask('unspectate');
  const left = await seq();
  await sleep(300);
  assert.equal(await seq(), left);

  user.close();
  await host.kill();
  host = await Host.start({ folder: host.folder });
  user = await user.again(host).connect();
  t.after(() => user.close());
  await seq();
  await sleep(300);
  assert.equal(await seq(), left);
  await user.ask('spectate', gameId);
  await user.until(() => user.state.seq > left);
});

test('a game of bots can be started and followed over HTTP alone', async (t) => {
  const { user } = await hostAndUser(t);
  const gameId = await tableWithBots(user, ['easy', 'easy']);
  await user.call('POST', `/api/games/${gameId}/start`);
  for (let polls = 0; (await user.call('GET', `/api/games/${gameId}`)).body.state.status !== 'finished'; ++polls) {
    assert.ok(polls < 600, 'the bots do not play');
    await sleep(100);
  }
});

test('passwords that wait to be checked are bounded', async (t) => {
  const { host, user } = await hostAndUser(t, { flags: ['--rate-limit', '0'] });
  const body = JSON.stringify({ username: user.username, password: 'secret' });
  const logIn = `POST /api/auth/login HTTP/1.1\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
  let refusal;
  // Each client hangs up without its answer.
  for (let sent = 0; sent < 5000 && !refusal; sent += 100) {
    const answers = await Promise.all(Array.from({ length: 100 }, () => connect(host.port, '127.0.0.1').end(logIn).toArray()));
    refusal = answers.find((answer) => /429.*512 logins/s.test(answer));
  }
  assert.ok(refusal);
});

test('the host accepts connections again after it ran out of file descriptors', async (t) => {
  const host = await Host.start({ wrapper: ['sh', '-c', 'ulimit -n 40 && exec "$@"', 'sh'] });
  t.after(() => host.stop());
  const crowd = Array.from({ length: 60 }, () => connect(host.port, '127.0.0.1'));
  await Promise.all(crowd.map((socket) => once(socket, 'connect')));
  await sleep(300);
  for (const socket of crowd) socket.destroy();
  assert.equal((await fetch(`${host.url}/api/auth/me`, { signal: AbortSignal.timeout(8000) })).status, 401);
});

test('logins that come together count only if they fail', async (t) => {
  const { host, user } = await hostAndUser(t);
  const logIn = async (password) =>
    (await host.call('POST', '/api/auth/login', { body: { username: user.username, password } })).status;
  const together = async (password) => (await Promise.all(Array.from({ length: 14 }, () => logIn(password)))).sort();
  assert.deepEqual(await together('secret'), Array(14).fill(200));
  assert.deepEqual(await together('wrong'), [...Array(10).fill(401), ...Array(4).fill(429)]);
  assert.equal(await logIn('secret'), 429);
});

test('a reader that stalls is dropped, and its socket freed', { skip: process.platform !== 'linux' }, async (t) => {
  const host = await Host.start({ flags: ['--rate-limit', '0'] });
  t.after(() => host.stop());
  const { users } = await startedTable(t, host, 'connect-four', { options: { transports: ['websocket'] } });
  const [talker, stalled] = users;
  const { ws } = stalled.socket.io.engine.transport;
  t.after(() => ws.terminate());
  const openFiles = () => readdirSync(`/proc/${host.process.pid}/fd`).length;
  const before = openFiles();
  ws.pause();
  for (let round = 0; round < 100 && talker.state.players[1].connected; ++round) {
    for (let line = 0; line < 300; ++line) talker.socket.emit('chat:message', { text: '🎲'.repeat(300) });
    await talker.drain();
  }
  assert.equal(talker.state.players[1].connected, false);
  await talker.drain();
  assert.ok(openFiles() < before);
});

const lastWords = {
  nothing: () => {},
  'a question': (socket) => socket.send('421["leave_game"]'),
  'a ping': (socket) => socket.ping(),
  'a goodbye': (socket) => socket.send('1'),
  'a broken packet': (socket) => socket.send('x'),
  'a close frame': (socket) => socket.close(),
};

for (const [firstName, first] of Object.entries(lastWords)) {
  test(`a WebSocket may break off after ${firstName}`, async (t) => {
    const { host, user } = await hostAndUser(t);
    for (const second of Object.values(lastWords)) {
      for (const ending of ['end', 'resetAndDestroy']) {
        const socket = new WebSocket(`ws://127.0.0.1:${host.port}/socket.io/?EIO=4&transport=websocket`);
        const [[{ socket: tcp }]] = await Promise.all([once(socket, 'upgrade'), once(socket, 'message')]);
        socket.on('error', () => {}).send(`40${JSON.stringify({ token: user.token })}`);
        await once(socket, 'message');
        // Held still, so that the host finds all of it at once.
        host.process.kill('SIGSTOP');
        first(socket);
        second(socket);
        tcp[ending]();
        await sleep(5);
        host.process.kill('SIGCONT');
        await user.drain();
      }
    }
  });
}
