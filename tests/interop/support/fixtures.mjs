import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { scratchFolder } from './host.mjs';

const fixtures = new URL('../../fixtures/', import.meta.url);

/** A data folder with a database that a released version wrote, and what must be found in it. */
export function releasedFolder(name) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'games.sqlite'), brotliDecompressSync(readFileSync(new URL(`${name}.sqlite.br`, fixtures))));
  return { folder, tables: JSON.parse(readFileSync(new URL(`${name}.json`, fixtures))) };
}

export const query = (folder, sql, file = 'games.sqlite') =>
  execFileSync('sqlite3', [join(folder, file), sql], { encoding: 'utf8', maxBuffer: Infinity }).trim();
