import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cli, loopbackOnly } from './host.mjs';

/** Runs `lan-games-cli` to its end. */
export const run = (...args) =>
  new Promise((resolve) => {
    execFile(cli, args, { env: loopbackOnly, timeout: 120_000 }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });

export async function assertFails(args, wantedStatus, cause) {
  const { status, stdout, stderr } = await run(...args);
  assert.deepEqual([status, stdout], [wantedStatus, ''], args.join(' '));
  assert.match(stderr, cause);
}
