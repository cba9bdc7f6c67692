// HTTP and Engine.IO by hand, for what a well-behaved client never sends.
import assert from 'node:assert/strict';
import { on, once } from 'node:events';
import { connect } from 'node:net';
import { after, before, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { Host } from './support/host.mjs';
import { User } from './support/user.mjs';

let host;
before(async () => (host = await Host.start()));
after(() => host.stop());

/** Sends the pieces apart, and returns all that comes back until the host closes. */
async function exchange(...pieces) {
  const socket = connect(host.port, '127.0.0.1').setNoDelay();
  let answer = '';
  socket.on('data', (bytes) => (answer += bytes));
  const closed = once(socket, 'close');
  for (const piece of pieces) {
    socket.write(piece);
    await sleep(15);
  }
  await closed;
  return answer;
}

const statusesIn = (answer) => [...answer.matchAll(/HTTP\/1\.1 (\d+)/g)].map((match) => Number(match[1]));
const engine = (query, options) => fetch(`${host.url}/socket.io/?${query}`, options);

async function openWebSocket(t, query = '') {
  const socket = new WebSocket(`ws://127.0.0.1:${host.port}/socket.io/?EIO=4&transport=websocket${query}`);
  const messages = on(socket, 'message');
  t.after(() => socket.terminate());
  await once(socket, 'open');
  const read = async () => {
    const text = String((await messages.next()).value[0]);
    return text === '42["lobby:update"]' ? read() : text;
  };
  return { socket, read };
}

test('a request may come in pieces, with a chunked body, and be followed by another', async () => {
  const answer = await exchange(
    'POST /api/auth/reg',
    'ister HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r',
    '\n12\r\n{"username":"chunk\r\n1',
    '6\r\ned","password":"four"}\r\n0\r\n\r\nGET /api/auth/me HTTP/1.1\r\nHost: x\r\n\r\n',
    'GET /nowhere HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n',
  );
  assert.deepEqual(statusesIn(answer), [201, 401, 404]);
  assert.match(answer, /"username":"chunked"/);
});

test('what is not HTTP, or too large, is refused with its cause', async () => {
  const [garbage, hugeHead] = await Promise.all([
    exchange('\x05\x03\x01 hello\r\n\r\n'),
    exchange(`GET / HTTP/1.1\r\nX: ${'x'.repeat(20_000)}`),
  ]);
  assert.match(garbage, /^HTTP\/1\.1 400 .*not an HTTP request/s);
  assert.match(hugeHead, /^HTTP\/1\.1 413 .*16 KiB/s);
});

test('Engine.IO answers mistakes as its specification says', async () => {
  const mistakes = [
    ['EIO=3&transport=polling', {}, 5],
    ['transport=polling', {}, 5],
    ['EIO=4&transport=pigeon', {}, 0],
    ['EIO=4&transport=polling&sid=nobody', {}, 1],
    ['EIO=4&transport=polling', { method: 'POST' }, 2],
    ['EIO=4&transport=websocket', {}, 3],
  ];
  for (const [query, options, code] of mistakes) {
    const response = await engine(query, options);
    assert.deepEqual([response.status, (await response.json()).code], [400, code], query);
  }
});

test('a session upgrades without losing a packet', async (t) => {
  const { token } = await User.register(host);
  const { sid, upgrades } = JSON.parse((await (await engine('EIO=4&transport=polling')).text()).slice(1));
  assert.deepEqual(upgrades, ['websocket']);
  const session = `EIO=4&transport=polling&sid=${sid}`;
  const poll = engine(session);
  const { socket, read } = await openWebSocket(t, `&sid=${sid}`);
  socket.send('2probe');
  assert.equal(await read(), '3probe');
  assert.equal(await (await poll).text(), '6');

  const body = `40${JSON.stringify({ token })}\x1e420["leave_game"]`;
  assert.equal(await (await engine(session, { method: 'POST', body })).text(), 'ok');
  socket.send('5');
  assert.match(await read(), /^40\{"sid":/);
  assert.equal(await read(), '430[{"success":true}]', 'ack id 0 is an id');
  assert.equal((await engine(session)).status, 400);
});

test('broken packets get an error, and the connection lives on', async (t) => {
  const { token } = await User.register(host);
  const { socket, read } = await openWebSocket(t);
  assert.match(await read(), /^0\{/);
  socket.send('40/admin,');
  assert.equal(await read(), '44/admin,{"message":"Invalid namespace"}');
  socket.send(`40${JSON.stringify({ token })}`);
  await read();

  const broken = [
    ['42["game:action",{', /Broken JSON/],
    ['42', /Broken JSON/],
    ['42{}', /starts with its name/],
    ['42[7]', /starts with its name/],
    [`42["x",${'['.repeat(50)}${']'.repeat(50)}]`, /32 levels/],
    [`42${'9'.repeat(30)}["x"]`, /ack id/],
    ['49', /not a Socket.IO/],
  ];
  for (const [packet, cause] of broken) {
    socket.send(packet);
    const [name, { message }] = JSON.parse((await read()).slice(2));
    assert.equal(name, 'game:error');
    assert.match(message, cause);
  }
  socket.send(`42["chat:message",{"text":"${'x'.repeat(300_000)}"}]`);
  assert.equal((await once(socket, 'close'))[0], 1009, 'message too big');
});

test('the host pings, and drops a client that does not answer', async (t) => {
  const { token } = await User.register(host);
  const [lively, silent] = await Promise.all([openWebSocket(t), openWebSocket(t)]);
  for (const { socket, read } of [lively, silent]) {
    socket.send(`40${JSON.stringify({ token })}`);
    await read();
    await read();
  }
  const dropped = once(silent.socket, 'close');
  assert.equal(await lively.read(), '2');
  lively.socket.send('3');
  await dropped;
  assert.equal(await lively.read(), '2');
});
