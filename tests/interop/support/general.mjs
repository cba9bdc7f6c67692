import assert from 'node:assert/strict';
import WebSocket from 'ws';
import { Waiter } from './waiter.mjs';

const codes = (
  'ala nwt gre alb ont que usw use cam ven bra per arg ice sca ukr gbr neu weu seu naf egy eaf con saf mad ' +
  'ura sib yak kam irk mon jap afg chi mid ind sia ino ngu wau eau'
).split(' ');

/** The borders by country code, from the main protocol's board. */
export function bordersOf({ territories }) {
  const codeOf = (id) => codes[territories.findIndex((territory) => territory.id === id)];
  return territories.flatMap(({ id, adjacent }) => adjacent.map((to) => ({ from: codeOf(id), to: codeOf(to) })));
}

/** The same map as a General's, from a state of the main protocol. */
export const mapOf = (state, playerIds) =>
  Object.fromEntries(state.config.board.territories.map(({ id }, index) => {
    const { ownerId, armies } = state.territories[id];
    return [codes[index], { owner: playerIds[state.players.findIndex(({ userId }) => userId === ownerId)] ?? null, armies }];
  }));

/** A client of the Risk protocol. All that it knows of the game comes from the events. */
export class General extends Waiter {
  events = [];
  errors = [];
  map = Object.fromEntries(codes.map((code) => [code, { owner: null, armies: 0 }]));

  static async connect(t, host, query = '') {
    const general = new General();
    general.socket = new WebSocket(`ws://127.0.0.1:${host.port}/ws${query}`);
    general.socket.on('message', (frame) => general.receive(JSON.parse(frame)));
    t.after(() => general.socket.terminate());
    await general.until(() => general.welcome || general.errors.length);
    return general;
  }

  get id() {
    return this.welcome.playerId;
  }

  send(event, data = {}) {
    this.socket.send(JSON.stringify({ event, data: { playerId: this.id, ...data } }));
  }

  async join(name) {
    this.send('JoinGame', { name, avatar: `${name}.png` });
    await this.until(() => this.events.some(({ event, data }) => event === 'JoinGame' && data.playerId === this.id));
  }

  async refusal(event, data) {
    if (data) this.send(event, data);
    else this.socket.send(event);
    await this.until(() => this.errors.length);
    return this.errors.shift();
  }

  /** Returns when all that the host has sent so far has arrived. */
  async catchUp() {
    assert.match(await this.refusal('Hello', {}), /Unknown event/);
  }

  receive({ event, data }) {
    if (event === 'Welcome') this.welcome = data;
    else if (event === 'Error') this.errors.push(data.message);
    else this.follow(event, data);
    this.wake?.();
  }

  follow(event, data) {
    const { map } = this;
    this.events.push({ event, data });
    if (event === 'NextPlayer') this.turn = { ...data, toPlace: data.reinforcement ?? 1 };
    if (event === 'AddArmy') {
      map[data.country] = { owner: data.playerId, armies: map[data.country].armies + 1 };
      --this.turn.toPlace;
    }
    if (event === 'Attack') this.attack = data;
    if (event === 'BattleEnded') {
      for (const { country, loss } of [data.attacker, data.defender]) map[country].armies -= loss;
      this.conquest = map[data.defender.country].armies === 0 && this.attack;
      this.attack = null;
    }
    if (event === 'Move') {
      map[data.from].armies -= data.armies;
      map[data.to] = { owner: data.playerId, armies: map[data.to].armies + data.armies };
      this.turn.fortified = !this.conquest;
      this.conquest = null;
    }
    if (event === 'LeaveGame') for (const code of codes) if (map[code].owner === data.playerId) map[code] = { owner: null, armies: 0 };
    if (event === 'GameOver') this.over = data;
    if (this.borders && event !== 'Defend') this.respond();
  }

  /** From now on it answers every event that asks something of it. */
  play(borders) {
    this.borders = borders;
    this.respond();
  }

  respond() {
    const { map, turn, attack, conquest } = this;
    if (!turn || this.over) return;
    const isMine = (code) => map[code].owner === this.id;
    if (attack) return isMine(attack.to) && this.send('Defend', { armies: Math.min(2, map[attack.to].armies) });
    if (turn.playerId !== this.id) return;
    if (conquest) return this.send('Move', { ...conquest, armies: map[conquest.from].armies - 1 });

    const lead = ({ from, to }) => map[from].armies - map[to].armies;
    const fronts = this.borders.filter(({ from, to }) => isMine(from) && !isMine(to)).sort((a, b) => lead(b) - lead(a));
    const empty = !turn.reinforcement && codes.find((code) => !map[code].owner);
    if (turn.toPlace) return this.send('AddArmy', { country: empty || fronts[0].from });
    if (!turn.reinforcement || !fronts.length) return;
    if (turn.fortified) return this.send('EndTurn');
    if (lead(fronts[0]) > 1) return this.send('Attack', { ...fronts[0], armies: Math.min(3, map[fronts[0].from].armies - 1) });
    const move = this.borders.find(({ from, to }) => isMine(from) && map[from].armies > 1 && to === fronts[0].from);
    if (!move) return this.send('EndTurn');
    this.send('EndAttack');
    this.send('Move', { ...move, armies: map[move.from].armies - 1 });
  }
}
