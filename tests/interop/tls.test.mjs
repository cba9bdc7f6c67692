// The one port takes TLS too.
import assert from 'node:assert/strict';
import { createHash, createHmac, randomUUID, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { connect as connectTls } from 'node:tls';
import WebSocket from 'ws';
import { anyCertificate, Host } from './support/host.mjs';
import { playToEnd, seeded } from './support/play.mjs';
import { run } from './support/run.mjs';
import { startedTable, User } from './support/user.mjs';

process.env.NODE_TLS_REJECT_UNAUTHORIZED = '0';
const sha256 = (bytes) => createHash('sha256').update(bytes).digest();
const keyFile = (host) => join(host.folder, 'identity.pem');
const closing = (socket) => new Promise((resolve) => socket.on('error', () => {}).on('close', resolve).resume());

async function secureHost(t, options) {
  const host = await Host.start({ flags: ['--rate-limit', '0'], ...options });
  t.after(() => host.kill());
  host.url = `https://127.0.0.1:${host.port}`;
  return host;
}

async function keyInHandshake(host) {
  const socket = connectTls(host.port, '127.0.0.1', anyCertificate);
  await once(socket, 'secureConnect');
  const { publicKey } = new X509Certificate(socket.getPeerCertificate().raw);
  socket.destroy();
  return sha256(publicKey.export({ type: 'spki', format: 'der' })).toString('hex');
}

/** The first message of a real handshake. */
async function clientHello() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const client = connectTls(server.address().port, '127.0.0.1').on('error', () => {});
  const [socket] = await once(server, 'connection');
  const [hello] = await once(socket, 'data');
  [client, socket].forEach((end) => end.destroy());
  server.close();
  return hello;
}

test('all three protocols work over TLS, by polling too, beside a plain client', async (t) => {
  const host = await secureHost(t);
  for (const transports of [['websocket'], ['polling'], ['polling', 'websocket']]) {
    const { gameId, users } = await startedTable(t, host, 'tic-tac-toe', { options: { transports } });
    const plain = await users[0].again({ url: `http://127.0.0.1:${host.port}` }).connect();
    t.after(() => plain.close());
    await plain.ask('spectate', gameId);
    await playToEnd(users, seeded(1));
    await plain.until(() => plain.state.status === 'finished');
  }

  const query = { roomId: randomUUID() };
  const players = await Promise.all([0, 1].map(() => new User(host, undefined, {}).connect({ query })));
  t.after(() => players.forEach((player) => player.close()));
  for (const player of players) await player.next('game-started');

  const risk = new WebSocket(`wss://127.0.0.1:${host.port}/ws`, anyCertificate);
  t.after(() => risk.terminate());
  assert.match(String(await once(risk, 'message')), /Welcome/);
  await host.stop();
});

test("the key is told in discovery, lasts as long as the folder, and is its owner's alone", async (t) => {
  const host = await secureHost(t, { wrapper: ['sh', '-c', 'umask 000 && exec "$@"', 'sh'] });
  const key = await keyInHandshake(host);
  await User.register(host);
  const found = JSON.parse((await run('discover', '--json')).stdout).find(({ port }) => port === host.port);
  assert.equal(found.key, key);
  assert.ok(host.lines.includes(`Key ${key.slice(0, 16).toUpperCase().match(/..../g).join(' ')}`));
  const readable = readdirSync(host.folder).filter((name) => statSync(join(host.folder, name)).mode & 0o077);
  assert.deepEqual(readable, ['games.sqlite.lock']);

  await host.kill();
  assert.equal(await keyInHandshake(await secureHost(t, { folder: host.folder })), key);
  assert.notEqual(await keyInHandshake(await secureHost(t)), key);
});

test('a damaged key is set aside, and no game is lost; one that an editor saved is the same key', async (t) => {
  let host = await secureHost(t);
  const { gameId, users } = await startedTable(t, host, 'connect-four');
  const otherPem = readFileSync(keyFile(await secureHost(t)), 'latin1');
  const privatePart = /-----BEGIN [A-Z ]*PRIVATE[^]*/;
  const restartWith = async (change) => {
    const before = await keyInHandshake(host);
    await host.kill();
    const text = change(readFileSync(keyFile(host), 'latin1'));
    writeFileSync(keyFile(host), text, 'latin1');
    host = await secureHost(t, { folder: host.folder });
    assert.equal((await users[0].again(host).call('GET', `/api/games/${gameId}`)).body.state.status, 'playing');
    return { text, isSame: (await keyInHandshake(host)) === before };
  };

  for (const change of [(pem) => pem.replaceAll('\n', '\r\n'), (pem) => `\xef\xbb\xbf${pem}\n\n`]) assert.ok((await restartWith(change)).isSame);
  const spoilers = [
    () => '',
    (pem) => pem.slice(0, -80),
    (pem) => pem.replace(privatePart, privatePart.exec(otherPem)[0]),
    (pem) => pem.replace(/(PRIVATE KEY-----\s+.{24})(.)/, (_, start, letter) => start + (letter === 'A' ? 'B' : 'A')),
  ];
  for (const [index, spoil] of spoilers.entries()) {
    const { text, isSame } = await restartWith(spoil);
    const aside = `identity-damaged-${index + 1}.pem`;
    assert.ok(!isSame && host.complaints.includes(aside), `${index}: ${host.complaints}`);
    assert.equal(readFileSync(join(host.folder, aside), 'latin1'), text);
  }
});

test('handshakes that are broken or never end are closed, and delay nobody', async (t) => {
  const host = await secureHost(t);
  const hello = await clientHello();
  const starts = [Buffer.alloc(0), hello.subarray(0, 1), hello.subarray(0, 40), hello, Buffer.alloc(70_000, 0x16), Buffer.concat([hello, hello])];
  const sockets = Array.from({ length: 120 }, (_, index) => {
    const socket = connect(host.port, '127.0.0.1');
    socket.write(starts[index % starts.length]);
    return socket;
  });
  const trickling = connect(host.port, '127.0.0.1');
  let sent = 0;
  const timer = setInterval(() => trickling.write(hello.subarray(sent, ++sent)), 200);
  t.after(() => clearInterval(timer));
  const allClosed = Promise.all([...sockets, trickling].map(closing));

  const { users } = await startedTable(t, host, 'tic-tac-toe');
  await playToEnd(users, seeded(1));
  assert.ok(!trickling.destroyed, 'the game was over while the handshakes still hung');
  await allClosed;
  assert.ok(sent < hello.length);
  await host.stop();
});

test('connections over TLS count among the 512, and give their places back', async (t) => {
  const host = await secureHost(t);
  const open = async () => {
    const socket = new WebSocket(`wss://127.0.0.1:${host.port}/socket.io/?EIO=4&transport=websocket`, anyCertificate);
    await once(socket, 'message');
    return socket;
  };
  for (let count = 0; count < 600; ++count) {
    const socket = await open();
    socket[count % 2 ? 'close' : 'terminate']();
  }
  const crowd = Array.from({ length: 512 }, () => connect(host.port, '127.0.0.1').on('error', () => {}));
  t.after(() => crowd.forEach((socket) => socket.destroy()));
  await Promise.all(crowd.map((socket) => once(socket, 'connect')));
  await assert.rejects(open(), /429/);
});

test('a reader that stalls is dropped over TLS too', async (t) => {
  const host = await secureHost(t);
  const { users } = await startedTable(t, host, 'connect-four', { options: { transports: ['websocket'] } });
  const [talker, stalled] = users;
  const { ws } = stalled.socket.io.engine.transport;
  t.after(() => ws.terminate());
  ws.pause();
  const answering = setInterval(() => ws.send('3', () => {}), 1000);
  t.after(() => clearInterval(answering));
  for (let round = 0; round < 60 && talker.state.players[1].connected; ++round) {
    for (let line = 0; line < 300; ++line) talker.socket.emit('chat:message', { text: '🎲'.repeat(300) });
    await talker.drain();
  }
  assert.equal(talker.state.players[1].connected, false);
  await host.stop();
});

test("the host proves its key by a token's digest, and gives nothing for a shorter hint", async (t) => {
  const host = await secureHost(t);
  const digest = sha256((await User.register(host)).token);
  const proofFor = async (hint) => (await host.call('POST', '/api/auth/prove', { body: { tokenHint: hint.toString('hex') } })).body.proof;
  const expected = createHmac('sha256', digest).update(`lan-games host key ${await keyInHandshake(host)}`).digest('hex');
  assert.equal(await proofFor(digest.subarray(0, 8)), expected);
  for (const hint of [digest.subarray(0, 0), digest.subarray(0, 1), digest.subarray(0, 9), Buffer.alloc(8)]) assert.equal(await proofFor(hint), '');
});
