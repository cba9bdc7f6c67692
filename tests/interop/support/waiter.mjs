import assert from 'node:assert/strict';

export const patienceMs = 60_000;

/** Something that receives messages, and calls `wake` after each. */
export class Waiter {
  async until(holds, what = holds.toString()) {
    const deadline = Date.now() + patienceMs;
    while (!holds()) {
      assert.ok(Date.now() < deadline, `waited in vain for ${what}`);
      await new Promise((resolve) => {
        const timer = setTimeout(resolve, 200);
        this.wake = () => resolve(clearTimeout(timer));
      });
    }
  }
}
