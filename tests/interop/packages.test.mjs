import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { before, describe, test } from 'node:test';
import { cli, Host, loopbackOnly, scratchFolder } from './support/host.mjs';
import { playToEnd, seeded } from './support/play.mjs';
import { startedTable } from './support/user.mjs';

const build = dirname(cli);
const checkout = fileURLToPath(new URL('../../', import.meta.url));
const onDebian = { skip: !existsSync(join(build, 'archive-launcher')) && "packages are made from Debian's libraries" };

/** What a program prints. It must succeed. */
function output(program, args, env = {}) {
  const options = { env: { ...loopbackOnly, LC_ALL: 'C.UTF-8', ...env }, encoding: 'utf8' };
  const { status, error, stdout, stderr } = spawnSync(program, args, options);
  assert.equal(status, 0, `${program} ${args.join(' ')}: ${error ?? stdout + stderr}`);
  return stdout;
}

function pack(generator, suffix) {
  const folder = scratchFolder();
  output('cpack', ['--config', join(build, 'CPackConfig.cmake'), '-G', generator, '-B', folder]);
  return join(folder, readdirSync(folder).find((name) => name.endsWith(suffix)));
}

const filesIn = (folder) => output('find', [folder, '-type', 'f']).trim().split('\n');

function assertForgetsCheckout(folder) {
  for (const file of filesIn(folder)) assert.ok(!readFileSync(file).includes(checkout), file);
}

async function assertHosts(t, program) {
  // The wrapper drops the built program's path, and runs this one instead.
  const host = await Host.start({ wrapper: ['sh', '-c', 'shift; exec "$0" "$@"', program] });
  t.after(() => host.stop());
  const { users } = await startedTable(t, host, 'tic-tac-toe');
  await playToEnd(users, seeded(1));
}

describe('the .deb', onDebian, () => {
  const root = scratchFolder();
  const share = join(root, 'usr/share');
  const entry = join(share, 'applications/lan-games.desktop');
  let deb;
  before(() => {
    deb = pack('DEB', '.deb');
    output('dpkg-deb', ['--extract', deb, root]);
  });

  test('depends on what is linked and on what Qt loads', () => {
    const depends = output('dpkg-deb', ['--field', deb, 'Depends']).split(',');
    const names = depends.map((item) => item.trim().split(' ')[0].replace(/t64$/, ''));
    for (const name of ['libqt6widgets6', 'libzstd1', 'libqt6sql6-sqlite', 'qt6-qpa-plugins', 'fonts-inter'])
      assert.ok(names.includes(name), name);
  });

  test('passes lintian', () => assert.equal(output('lintian', ['--fail-on', 'error,warning', deb]), ''));

  test('has a valid desktop entry and valid AppStream data', () => {
    assert.equal(output('desktop-file-validate', [entry]), '');
    output('appstreamcli', ['validate', '--no-net', ...filesIn(join(share, 'metainfo'))]);
    output('appstreamcli', ['validate-tree', '--no-net', root]);
  });

  test('has its licence where Debian looks for it', () => {
    assert.match(readFileSync(join(share, 'doc/lan-games/copyright'), 'utf8'), /^MIT License.*RapidJSON/s);
  });

  test('has icons of the sizes that their folders name', () => {
    for (const side of [16, 48, 256]) {
      const png = readFileSync(join(share, `icons/hicolor/${side}x${side}/apps/lan-games.png`));
      assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [side, side]);
    }
  });

  test('opens saved games, PGN, PDN and invitations', () => {
    output('update-mime-database', [join(share, 'mime')]);
    const globs = readFileSync(join(share, 'mime/globs'), 'utf8').split('\n');
    const opened = /^MimeType=(.*);$/m.exec(readFileSync(entry, 'utf8'))[1].split(';');
    assert.equal(opened.pop(), 'x-scheme-handler/lan-games');
    assert.match(readFileSync(entry, 'utf8'), /^Exec=lan-games %u$/m);
    const patterns = opened.map((type) => globs.find((line) => line.startsWith(`${type}:`))?.split(':')[1]);
    assert.deepEqual(patterns, ['*.langame', '*.pgn', '*.pdn']);
  });

  test('has man pages with every command and option of --help', () => {
    const page = (name) => {
      const file = join(share, `man/man6/${name}.6.gz`);
      output('mandoc', ['-T', 'lint', '-W', 'warning', file]);
      return output('mandoc', ['-T', 'ascii', file]).replace(/.\x08/g, '');
    };
    const help = (name, ...words) => output(join(root, 'usr/bin', name), [...words, '--help']);
    const options = (text) => [...new Set(text.match(/--[a-z-]+/g))].filter((name) => name !== '--help').sort();
    assert.deepEqual(options(page('lan-games')), options(help('lan-games')));

    const sections = page('lan-games-cli').split(/^(?: {3})?(?=\S)/m);
    const commands = help('lan-games-cli').match(/(?<=^ {2})\S+/gm);
    for (const command of commands) {
      const section = sections.find((text) => text.split(/\s/)[0] === command);
      assert.ok(section, command);
      assert.deepEqual(options(section), options(help('lan-games-cli', command)), command);
    }
  });

  test('has a service that systemd accepts', (t) => {
    if (spawnSync('systemd-analyze', ['--version']).error) return t.skip('no systemd here');
    const unit = readFileSync(join(root, 'usr/lib/systemd/system/lan-games.service'), 'utf8');
    const copy = join(scratchFolder(), 'lan-games.service');
    writeFileSync(copy, unit.replace('ExecStart=', `ExecStart=${root}/usr/bin/`));
    // A setting that it does not know is only a warning.
    const { status, stderr } = spawnSync('systemd-analyze', ['verify', '--man=no', copy], { encoding: 'utf8' });
    assert.equal(status, 0, stderr);
    assert.doesNotMatch(stderr, /lan-games\.service/);
  });

  test('holds no path of the checkout', () => assertForgetsCheckout(root));
  test('hosts a game', (t) => assertHosts(t, join(root, 'usr/bin/lan-games-cli')));
});

describe('the archive', onDebian, () => {
  const root = join(scratchFolder(), 'moved elsewhere');
  before(() => {
    const archive = pack('TGZ', '.tar.gz');
    output('tar', ['-xf', archive, '-C', dirname(root)]);
    renameSync(join(dirname(root), basename(archive, '.tar.gz')), root);
  });

  test('finds its own libraries before those of the system', () => {
    const bundled = readdirSync(join(root, 'lib'));
    for (const file of [join(root, 'lib/lan-games'), join(root, 'lib/lan-games-cli'), ...filesIn(join(root, 'lib/plugins'))])
      for (const [, name, path] of output('ldd', [file]).matchAll(/(\S+) => (.*)/g))
        if (name.startsWith('libQt')) assert.ok(bundled.includes(name) && path.startsWith(root), `${file}: ${path}`);
  });

  test("has every library but the C library's, and prefers a desktop's own X11", () => {
    const bundled = filesIn(join(root, 'lib')).map((file) => basename(file));
    assert.ok(bundled.includes('libssl.so.3') && bundled.includes('libqwayland-generic.so'));
    for (const file of [join(root, 'lib/lan-games'), ...filesIn(join(root, 'lib/plugins'))])
      for (const [, name, path] of output('ldd', [file]).matchAll(/(\S+) => (.*)/g)) {
        assert.ok(bundled.includes(name) || /^lib(c|m|dl|rt|pthread|resolv)\.so/.test(name), name);
        if (name.startsWith('libX11.')) assert.ok(!path.startsWith(root), path);
      }
  });

  for (const [missing, sentence] of [
    ['lib/lan-games-cli', 'LAN Games cannot start: its folder is incomplete, so unpack the whole archive again.'],
    ['lib/plugins/sqldrivers', "Games cannot be stored: Qt's SQLite plugin is missing."],
    ['lib/plugins/tls', "Connections cannot be encrypted: Qt's TLS plugin or OpenSSL 3 is missing."],
  ])
    test(`says so without ${missing}`, (t) => {
      renameSync(join(root, missing), join(root, 'aside'));
      t.after(() => renameSync(join(root, 'aside'), join(root, missing)));
      const serve = ['serve', '--port', '0', '--data-dir', scratchFolder()];
      const { status, stderr } = spawnSync(join(root, 'lan-games-cli'), serve, { env: loopbackOnly, encoding: 'utf8', timeout: 60_000 });
      assert.deepEqual([status, stderr.trim().split('\n').pop()], [1, sentence]);
    });

  test('names a library that nothing provides', (t) => {
    const program = join(root, 'lib/lan-games-cli');
    output('patchelf', ['--add-needed', 'libabsent.so.1', program]);
    t.after(() => output('patchelf', ['--remove-needed', 'libabsent.so.1', program]));
    const { status, stderr } = spawnSync(join(root, 'lan-games-cli'), ['--version'], { encoding: 'utf8' });
    assert.deepEqual([status, stderr], [1, 'LAN Games cannot start: the library libabsent.so.1 is missing.\n']);
  });

  test('has the licence and the source of each package that it draws on', () => {
    const sources = readFileSync(join(root, 'licences/SOURCES.txt'), 'utf8');
    const packages = sources.match(/^\S+(?=: \S+ \S+$)/gm);
    for (const name of ['libqt6sql6-sqlite', 'libsqlite3-0', 'fonts-inter']) assert.ok(packages.includes(name), name);
    for (const name of [...packages, 'lan-games']) assert.ok(existsSync(join(root, `licences/${name}.txt`)), name);
    assert.ok(existsSync(join(root, 'licences/common-licenses/LGPL-3')));
  });

  test('holds no path of the checkout', () => assertForgetsCheckout(root));
  test('hosts a game', (t) => assertHosts(t, join(root, 'lan-games-cli')));
});
