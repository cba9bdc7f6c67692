// Databases that released versions wrote keep opening.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { brotliDecompressSync } from 'node:zlib';
import { stepsOf } from './support/history.mjs';
import { Host, scratchFolder } from './support/host.mjs';
import { playToEnd, seeded } from './support/play.mjs';
import { User } from './support/user.mjs';

const fixtures = new URL('../fixtures/', import.meta.url);
const names = readdirSync(fixtures).flatMap((file) => /^(.*)\.sqlite\.br$/.exec(file)?.[1] ?? []);
assert.ok(names.length >= 2);

for (const name of names) {
  // A recovery reads the pages by itself, so it has to know every old file too.
  for (const isDamaged of [false, true]) {
    test(`${name}${isDamaged ? ', with its header gone,' : ''} is read and played on`, async (t) => {
      const folder = scratchFolder();
      const database = brotliDecompressSync(readFileSync(new URL(`${name}.sqlite.br`, fixtures)));
      writeFileSync(join(folder, 'games.sqlite'), isDamaged ? database.fill(0, 0, 4096) : database);
      const host = await Host.start({ folder, flags: ['--rate-limit', '0'] });
      t.after(() => host.kill());

      for (const { gameId, status, seq, winner, players } of JSON.parse(readFileSync(new URL(`${name}.json`, fixtures)))) {
        const users = players.map((player) => new User(host, player.token, player));
        const { state } = (await stepsOf(users[0], gameId)).at(-1);
        assert.deepEqual([state.seq, state.status, state.winner], [seq, status, winner]);
        if (status === 'finished' || isDamaged) continue;
        t.after(() => users.forEach((user) => user.close()));
        for (const user of users) await (await user.connect()).join(gameId);
        await playToEnd(users, seeded(5));
      }
      if (isDamaged) assert.match(host.complaints, /Recovered: \d+ tables and \d+ accounts\. The old file/);
      else assert.equal(host.complaints, '');
    });
  }
}
