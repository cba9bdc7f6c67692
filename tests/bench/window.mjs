// Start to first paint, and memory at each game's table. Run after a build:
//   node tests/bench/window.mjs
// Needs Xvfb and xdotool. Everything is measured from outside the application.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readdirSync, readFileSync, readSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const [width, height] = [1920, 1080];
const scratch = mkdtempSync(join(tmpdir(), 'lan-games-bench-'));
const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', `${width}x${height}x24`, '-fbdir', scratch, '-nolisten', 'tcp', '-noreset']);
const display = `:${String((await once(xvfb.stdout, 'data'))[0]).trim()}`;
const env = { ...process.env, DISPLAY: display, QT_QPA_PLATFORM: 'xcb', LAN_GAMES_LOOPBACK: '1' };
const screen = openSync(join(scratch, 'Xvfb_screen0'), 'r');

/** Whether the row that crosses Home's three tiles has more colours than an empty window. */
function isPainted() {
  const header = Buffer.alloc(100);
  readSync(screen, header, 0, header.length, 0);
  const pixelsStart = header.readUInt32BE(0) + 12 * header.readUInt32BE(76);
  const row = new Uint32Array(width);
  readSync(screen, row, 0, row.byteLength, pixelsStart + 170 * row.byteLength);
  return new Set(row).size > 20;
}

async function withApplication(args, measure) {
  const started = performance.now();
  const application = spawn(join(root, 'build/lan-games'), ['--data-dir', join(scratch, 'data'), ...args], { env, stdio: 'ignore' });
  try {
    return await measure(application, started);
  } finally {
    application.kill();
    await once(application, 'exit');
    await sleep(200);
  }
}

async function firstPaint(_, started) {
  while (!isPainted()) {
    if (performance.now() - started > 20_000) throw new Error('the window was never painted');
    await sleep(2);
  }
  return performance.now() - started;
}

/** Peak resident memory, full screen, after pressing Space for a while against the bots. */
async function peakMegabytes({ pid }) {
  const xdotool = (...args) => execFileSync('xdotool', args.map(String), { env, encoding: 'utf8' }).trim();
  const window = xdotool('search', '--sync', '--onlyvisible', '--pid', pid).split('\n').at(-1);
  xdotool('windowmove', window, 0, 0, 'windowsize', window, width, height, 'windowfocus', window);
  for (let presses = 0; presses < 12; ++presses) {
    await sleep(700);
    xdotool('key', 'space');
  }
  return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) * 1024e-6;
}

try {
  const times = [];
  for (let run = 0; run < 11; ++run) times.push(await withApplication([], firstPaint));
  times.sort((a, b) => a - b);
  console.log(`Start to first paint: median ${times[5].toFixed(0)} ms, slowest ${times[10].toFixed(0)} ms`);
  for (const game of readdirSync(join(root, 'ui/games')))
    console.log(`Peak memory, ${game}: ${(await withApplication(['--solo', game], peakMegabytes)).toFixed(0)} MB`);
} finally {
  xvfb.kill();
  await once(xvfb, 'exit');
  rmSync(scratch, { recursive: true });
}
