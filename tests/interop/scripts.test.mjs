// Getting started: the scripts that build, on systems made of stand-in programs, and the first start.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, readlinkSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { cli, loopbackOnly, scratchFolder } from './support/host.mjs';

const checkout = fileURLToPath(new URL('../..', import.meta.url));
const nobody = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};

/** Runs packaging/run without root, where only the basic tools and these `programs` exist. */
function runWith(programs) {
  const root = scratchFolder();
  const [bin, calls] = [join(root, 'bin'), join(root, 'calls')];
  chmodSync(root, 0o777);
  cpSync(join(checkout, 'packaging'), join(root, 'packaging'), { recursive: true });
  mkdirSync(bin);
  for (const tool of ['bash', 'cmp', 'cp', 'dirname', 'env', 'grep', 'mkdir', 'nproc', 'sed'])
    symlinkSync(execFileSync('which', [tool], { encoding: 'utf8' }).trim(), join(bin, tool));
  for (const [name, script] of Object.entries(programs))
    writeFileSync(join(bin, name), `#!/bin/sh\necho "${name} $*" >> ${calls}\n${script}\n`, { mode: 0o755 });
  const { stdout, stderr, status } = spawnSync(join(root, 'packaging/run'), { env: { PATH: bin }, encoding: 'utf8', ...nobody });
  return { status, said: stdout + stderr, calls: existsSync(calls) ? readFileSync(calls, 'utf8').replaceAll(root, '') : '' };
}

test('without apt-get and micromamba, it names all that is needed', () => {
  const { status, said } = runWith({ cmake: 'exit 1' });
  assert.equal(status, 1);
  for (const name of ['micromamba', '    qt6-main >=6.4\n', '    uchardet\n', '    zstd\n']) assert.ok(said.includes(name), said);
});

test('without apt-get, it builds from the manifest if the system lacks something', () => {
  const { calls } = runWith({ cmake: 'test -n "$CMAKE_PREFIX_PATH"', micromamba: 'mkdir -p "$5"' });
  assert.match(calls, /^micromamba create .* --file \/packaging\/environment.yml\ncmake .* -B \/build\/conda .*\ncmake --build \/build\/conda /m);
});

test('without root, it says what it would install, and does nothing', () => {
  const { status, said, calls } = runWith({ 'apt-get': '', 'dpkg-query': 'exit 1', sudo: 'exit 1', cmake: '' });
  assert.equal(status, 1);
  assert.match(said, /apt-get install --no-install-recommends g\+\+ .*qt6-websockets-dev .*libzstd-dev\n/);
  assert.doesNotMatch(calls, /^(sudo .*)?apt-get|^cmake/m);
});

test('a release has the changelog as its notes, and needs the tag of its version', () => {
  const version = execFileSync(cli, ['--version'], { env: loopbackOnly, encoding: 'utf8' }).trim().split(' ')[1];
  const notesOf = (tag) => spawnSync(join(checkout, 'packaging/release-notes'), [tag], { encoding: 'utf8' });
  assert.match(notesOf(`v${version}`).stdout, /^### /m);
  assert.equal(notesOf('v99.0').status, 1);
});

test('without a display, the window says so in one sentence', () => {
  const env = { HOME: scratchFolder(), LAN_GAMES_LOOPBACK: '1', LC_ALL: 'C.UTF-8' };
  const { status, stderr } = spawnSync(join(dirname(cli), 'lan-games'), { env, encoding: 'utf8' });
  assert.equal(status, 1);
  assert.match(stderr, /^LAN Games cannot open a window, [^\n]*\n$/);
});

test("started in its own folder, the window's file dialogs open in Documents", async () => {
  const home = scratchFolder();
  mkdirSync(join(home, 'Documents'));
  const env = { HOME: home, LAN_GAMES_LOOPBACK: '1', QT_QPA_PLATFORM: 'offscreen' };
  const window = spawn('./lan-games', { env, cwd: dirname(cli), stdio: 'ignore' });
  const exited = once(window, 'exit');
  while (window.exitCode === null && !existsSync(join(home, '.local/share/lan-games/identity.pem'))) await sleep(50);
  const folder = readlinkSync(`/proc/${window.pid}/cwd`);
  window.kill();
  await exited;
  assert.equal(folder, join(home, 'Documents'));
});
