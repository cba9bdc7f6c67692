// What MSVC, Windows' headers or Apple's Clang refuse, and no compiler on Linux reports.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));

const sourcesUnder = (folder) =>
  readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return ['node_modules', 'disk'].includes(entry.name) ? [] : sourcesUnder(path);
    return /\.(cpp|h|inc)$/.test(path) ? [path] : [];
  });

const comment = /\/\/.*|\/\*[^]*?\*\//;
const literal = /R"(\w*)\([^]*?\)\1"|"(?:\\.|[^"\\\n])*"|(?<!\d)'(?:\\.|[^'\\\n])+'/;
const forOneCompiler = /^#ifdef __(?:GNUC|clang)__[^]*?^#endif/;
const notCode = new RegExp([literal, comment, forOneCompiler].map((part) => part.source).join('|'), 'gm');
const refused = /\b(near|far|small|hyper|pascal|interface|nil|M_PI|typeof|ssize_t|__builtin_\w+|__attribute__|__int128)\b/g;
const longestLiteral = 16_380;

function faultsOf(text) {
  const tooLong = [...text.matchAll(notCode)].filter(([part]) => /^R?"/.test(part) && part.length > longestLiteral);
  return [...(text.replace(notCode, ' ').match(refused) ?? []), ...tooLong.map(() => 'a long literal')];
}

test('the check tells code from text', () => {
  assert.deepEqual(faultsOf(`f("far", 1'000, '"', near); // small\n__builtin_clz(R"(\n"nil")");`), ['near', '__builtin_clz']);
  assert.deepEqual(faultsOf(`"${'x'.repeat(longestLiteral)}"`), ['a long literal']);
});

test('no source has a name or a literal that another system refuses', () => {
  const sources = ['app', 'core', 'ui', 'tests'].flatMap(sourcesUnder);
  assert.ok(sources.includes('core/rules/Game.h'));
  const faults = sources.flatMap((path) => faultsOf(readFileSync(join(root, path), 'utf8')).map((fault) => `${path}: ${fault}`));
  assert.deepEqual(faults, []);
});
