// tests/bench/run bots [GAME...]: the levels against each other, and hard's slowest move.
import { execFileSync } from 'node:child_process';
import { cli } from '../interop/support/host.mjs';
import { gameKeys } from '../interop/support/play.mjs';
import { beginTable, percent, report } from './support/report.mjs';

/** `games` is the size of each match: hard against medium, then medium against easy. */
const ladders = {
  'connect-four': { games: [40, 200], step: 0.7, slowestMs: 2000 },
  chess: { games: [10, 100], step: 0.7 },
  checkers: { games: [100, 200], step: 0.7 },
  battleship: { games: [500, 500], step: 0.7 },
  yahtzee: { games: [2000, 2000], step: 0.6 },
  'tic-tac-toe': { games: [200, 200] },
  risk: { games: [400, 400], step: 0.7, againstThree: 400 },
  monopoly: { games: [1000, 1000], step: 0.6, againstThree: 2000 },
  life: { games: [2000, 2000], againstEasy: 2000 },
};
const ladderWithoutTargets = { games: [100, 100] };

function playGames(game, players, games) {
  const words = ['match', game, '--players', players.join(), '--games', games, '--json'];
  const result = JSON.parse(execFileSync(cli, words.map(String)));
  const [first] = result.players;
  const undecided = result.draws + result.unfinished;
  const lost = games - first.wins - undecided;
  return { ...first, lost, score: (first.wins + undecided / 2) / games, tally: `+${first.wins} =${undecided} −${lost}` };
}

const atLeast = (value, least) => (least ? { target: `${100 * least}%`, holds: value >= least } : {});

function measure(game, { games, step, slowestMs = 1000, againstThree, againstEasy }) {
  const hardsResults = [];
  function match(players, count, judge) {
    const result = playGames(game, players, count);
    if (players[0] === 'hard') hardsResults.push(result);
    const share = players.length > 2 ? result.wins / count : result.score;
    report(`${game}: ${players[0]} against ${players.slice(1).join(', ')}, ${count} games`, `${percent(share)} (${result.tally})`, judge(share, result));
  }
  match(['hard', 'medium'], games[0], (share, { lost }) =>
    game === 'checkers' ? { target: '70%, no loss', holds: share >= step && lost === 0 } : atLeast(share, step));
  match(['medium', 'easy'], games[1], (share) => atLeast(share, step));
  if (againstThree) match(['hard', 'medium', 'medium', 'medium'], againstThree, (share) => atLeast(share, 0.45));
  if (againstEasy) match(['hard', 'easy'], againstEasy, (share) => atLeast(share, 0.6));
  const slowest = Math.max(...hardsResults.map(({ maxMoveMs }) => maxMoveMs));
  report(`${game}: hard's slowest move`, `${slowest.toFixed(0)} ms`, { target: `${slowestMs} ms`, holds: slowest <= slowestMs });
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : gameKeys;
const unknown = wanted.find((game) => !gameKeys.includes(game));
if (unknown) throw new Error(`There is no game "${unknown}". The games are: ${gameKeys.join(', ')}.`);
beginTable('The levels against each other');
for (const game of wanted) measure(game, ladders[game] ?? ladderWithoutTargets);
