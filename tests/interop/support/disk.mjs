import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cli, scratchFolder } from './host.mjs';

const shim = process.env.LAN_SYNC_SHIM ?? join(dirname(cli), 'tests/libsync-shim.so');
export const withoutShim = process.platform !== 'linux' && 'the simulated disk needs Linux';

const empty = (folder) => readdirSync(folder).forEach((name) => rmSync(join(folder, name), { recursive: true }));

/** A data folder on a simulated disk; see tests/disk/SyncShim.cpp. */
export class Disk {
  #image = scratchFolder();

  constructor(folder = scratchFolder()) {
    this.folder = folder;
  }

  /** For Host.start. With `killAt`, the host is killed before so many writes, renames and syncs. */
  hostOptions(killAt = 0) {
    empty(this.#image);
    const settings = { LD_PRELOAD: shim, LAN_DISK_FOLDER: this.folder, LAN_DISK_IMAGE: this.#image, LAN_DISK_KILL: killAt };
    return { folder: this.folder, wrapper: ['env', ...Object.entries(settings).map((pair) => pair.join('='))] };
  }

  /** Once the host is dead: throws away all that it did not sync. */
  cutPower() {
    empty(this.folder);
    for (const line of readFileSync(join(this.#image, 'names'), 'utf8').split('\n').filter(Boolean)) {
      const [inode, name] = line.split(' ');
      if (existsSync(join(this.#image, inode))) copyFileSync(join(this.#image, inode), join(this.folder, name));
      else writeFileSync(join(this.folder, name), '');
      // A real restart takes long enough for the host to see that the lock is stale.
      if (name.includes('.lock')) rmSync(join(this.folder, name));
    }
  }

  stall() {
    writeFileSync(join(this.#image, 'stall'), '');
  }

  resume() {
    rmSync(join(this.#image, 'stall'), { force: true });
  }
}
