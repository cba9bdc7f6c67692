// Chat is stored with its table.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { query } from './support/fixtures.mjs';
import { Host } from './support/host.mjs';
import { startedTable } from './support/user.mjs';

test('the last 200 lines come back after a restart, and go with their table', async (t) => {
  const first = await Host.start({ flags: ['--rate-limit', '0'] });
  const { gameId, users } = await startedTable(t, first, 'connect-four');
  const other = await startedTable(t, first, 'tic-tac-toe');
  const chatOf = async (user, id) => (await user.call('GET', `/api/games/${id}/chat`)).body.messages;
  const heard = [];
  for (let line = 0; line < 230; ++line) {
    users[line % 2].socket.emit('chat:message', { text: `<b>${line}</b> ' " 🎲` });
    heard.push(await users[0].next('chat:message'));
  }
  assert.deepEqual(await chatOf(users[1], gameId), heard.slice(-200));
  await first.stop();

  const second = await Host.start({ folder: first.folder });
  const owner = users[0].again(second);
  assert.deepEqual(await chatOf(owner, gameId), heard.slice(-200));
  assert.deepEqual(await chatOf(owner, other.gameId), []);
  await owner.call('POST', `/api/games/${gameId}/save`);
  await owner.call('DELETE', `/api/games/${gameId}`);
  await second.stop();
  assert.equal(query(first.folder, 'SELECT count(*) FROM chat'), '0');
});
