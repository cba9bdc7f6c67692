// Discovery with the real defaults, between network namespaces that only this test can reach.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { cli, scratchFolder } from './support/host.mjs';

const canMakeNamespaces = spawnSync('unshare', ['--net', 'ip', 'link', 'set', 'lo', 'up']).status === 0;
const { LAN_GAMES_LOOPBACK, ...realDefaults } = process.env;

/** A namespace that lasts until the test ends. Nothing is run in it before it exists. */
async function machine(t) {
  const keeper = spawn('unshare', ['--net', 'sh', '-c', 'ip link set lo up && echo ready && exec cat']);
  t.after(() => keeper.kill());
  await once(keeper.stdout, 'data');
  const inside = (command) => [`--net=/proc/${keeper.pid}/ns/net`, ...command];
  const run = (...command) => execFileSync('nsenter', inside(command), { env: realDefaults, encoding: 'utf8' });
  return {
    pid: keeper.pid,
    run,
    ip: (words) => run('ip', ...words.split(' ')),
    discover: () => JSON.parse(run(cli, 'discover', '--json')),
    async serve(name) {
      const command = [cli, 'serve', '--name', name, '--data-dir', scratchFolder()];
      const host = spawn('nsenter', inside(command), { env: realDefaults, stdio: ['ignore', 'pipe', 'inherit'] });
      t.after(() => host.kill());
      const lines = createInterface(host.stdout)[Symbol.asyncIterator]();
      return { host, lines: [(await lines.next()).value, (await lines.next()).value] };
    },
  };
}

function cable(a, b, name, network) {
  a.ip(`link add ${name} type veth peer name ${name} netns ${b.pid}`);
  for (const [index, end] of [a, b].entries()) {
    end.ip(`address add ${network}.${index + 1}/24 dev ${name}`);
    end.ip(`link set ${name} up`);
  }
}

const skip = !canMakeNamespaces && 'making network namespaces needs root';

test('a host is found from another machine, once, and reached there', { skip }, async (t) => {
  const [kitchen, attic] = [await machine(t), await machine(t)];
  kitchen.ip('link add docker0 type bridge');
  kitchen.ip('address add 172.17.0.1/16 dev docker0');
  kitchen.ip('link set docker0 up');
  cable(kitchen, attic, 'eth0', '192.168.77');
  cable(kitchen, attic, 'eth1', '192.168.78');
  assert.deepEqual(attic.discover(), []);

  const first = await kitchen.serve('Kitchen');
  const second = await kitchen.serve('Pantry');
  assert.deepEqual(first.lines, ['Listening on http://127.0.0.1:3000', 'Friends join at 192.168.77.1']);
  assert.equal(second.lines[0], 'Listening on http://127.0.0.1:3001', 'the next free port');

  const found = attic.discover().sort((a, b) => a.port - b.port);
  assert.deepEqual(found.map(({ name, port }) => [name, port]), [['Kitchen', 3000], ['Pantry', 3001]]);
  assert.match(found[0].address, /^192\.168\.7[78]\.1$/);
  const ask = `fetch('http://${found[0].address}:3000/api/auth/me').then((r) => console.log(r.headers.get('x-lan-games-host')))`;
  assert.equal(attic.run(process.execPath, '-e', ask).trim(), found[0].id);

  first.host.kill();
  await once(first.host, 'exit');
  assert.deepEqual(attic.discover().map(({ name }) => name), ['Pantry']);
});

test('LAN_GAMES_LOOPBACK keeps every socket on loopback', { skip }, async (t) => {
  const [kitchen, attic] = [await machine(t), await machine(t)];
  cable(kitchen, attic, 'eth0', '192.168.77');
  const command = [`--net=/proc/${kitchen.pid}/ns/net`, cli, 'serve', '--listen', '0.0.0.0', '--data-dir', scratchFolder()];
  const host = spawn('nsenter', command, { env: { ...realDefaults, LAN_GAMES_LOOPBACK: '1' } });
  t.after(() => host.kill());
  await once(host.stdout, 'data');

  assert.deepEqual(attic.discover(), []);
  const bound = kitchen.run('ss', '-Hlntu').trim().split('\n').map((line) => line.split(/\s+/)[4]);
  assert.ok(bound.length >= 2);
  for (const address of bound) assert.match(address, /^127\./);
});
