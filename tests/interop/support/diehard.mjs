import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { anyCertificate } from './host.mjs';

/** A connection that is silent for so long is given up for a new one. */
const silenceMs = 5000;
const unseated = ['not-in-a-game', 'not-a-player'];

/** A player who comes back whatever happens, and sends a move again until it is answered. */
export class Diehard {
  /** The moves that were acknowledged, as `{id, seq, action}`. */
  acknowledged = [];
  /** How many moves were sent again, and how many of those the host had already applied. */
  resent = { all: 0, applied: 0 };
  #idsMade = 0;
  #unanswered = null;

  /** `onState` gets every state that the host shows. */
  constructor({ user, gameId, network, choose, chance, onState }) {
    Object.assign(this, { user, gameId, network, choose, chance, onState });
  }

  async playToEnd(signal) {
    while (!this.#isDone()) {
      const { network, user } = this;
      // Polling is slow, so it has the smaller share.
      const polls = !network.isCalm && this.chance.below(4) === 0;
      const transports = polls ? this.chance.pick([['polling'], ['polling', 'websocket']]) : ['websocket'];
      const socket = io(network.url, { auth: { token: user.token }, transports, forceNew: true, reconnection: false, ...anyCertificate });
      try {
        await this.#visit(socket, signal);
      } finally {
        socket.close();
      }
      await sleep(10 + this.chance.below(40), null, { signal });
    }
  }

  #isDone() {
    return this.state?.status === 'finished' && !this.#unanswered;
  }

  /** Plays for as long as one connection lasts. */
  async #visit(socket, signal) {
    const inbox = [];
    let wake;
    const note = (name, payload) => {
      inbox.push({ name, payload });
      wake?.();
    };
    socket.onAny(note);
    for (const name of ['disconnect', 'connect_error']) socket.on(name, () => note('lost'));
    socket.emit('join_game', this.gameId, (answer) => note('joined', answer));

    let isSeated = false;
    let sentAtSeq = null;
    while (!this.#isDone() && !signal.aborted) {
      if (!inbox.length) {
        if (isSeated && sentAtSeq === null && this.#hasMove()) {
          sentAtSeq = this.state.seq;
          socket.emit('game:action', this.#unanswered.move, (answer) => note('answer', answer));
        }
        await new Promise((resolve) => {
          const timer = setTimeout(note, silenceMs, 'lost');
          wake = () => resolve(clearTimeout(timer));
        });
      }
      const { name, payload } = inbox.shift();
      // The join of an earlier connection may arrive late, and take the seat over.
      if (name === 'lost' || name === 'game:closed' || (name === 'answer' && unseated.includes(payload.code))) return;
      assert.notEqual(name, 'auth:error', 'a token was lost');
      if (name === 'game:state' || name === 'game:update') this.#see(payload.state);
      if (name === 'joined') {
        assert.deepEqual(payload, { success: true });
        isSeated = true;
      }
      if (name === 'answer') {
        this.#settle(payload, sentAtSeq);
        sentAtSeq = null;
      }
    }
  }

  #see(state) {
    assert.ok(state.seq >= (this.state?.seq ?? 0), `${state.gameType} went back from step ${this.state?.seq} to ${state.seq}`);
    this.state = state;
    this.onState(state);
  }

  #hasMove() {
    const { state, user } = this;
    if (this.#unanswered) {
      ++this.resent.all;
    } else if (state.status === 'playing' && state.turnState.waitingFor.includes(user.id)) {
      const action = this.choose(state, state.players.find(({ userId }) => userId === user.id), this.chance);
      this.#unanswered = { move: { ...action, id: `${user.username}-${++this.#idsMade}` }, chosenAtSeq: state.seq };
    }
    return Boolean(this.#unanswered);
  }

  #settle({ seq, error }, sentAtSeq) {
    const { move, chosenAtSeq } = this.#unanswered;
    this.#unanswered = null;
    // Where several are awaited, another may have been quicker.
    if (error) return assert.ok(this.state.seq > chosenAtSeq, `${JSON.stringify(move)}: ${error}`);
    if (seq <= sentAtSeq) ++this.resent.applied;
    this.acknowledged.push({ id: move.id, seq, action: move.action });
  }
}
