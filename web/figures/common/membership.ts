// One figure's part in its group: it takes the others' targets, and passes its own on.
import type { ReactiveController } from 'lit';
import type { Target } from '../../core/types.ts';
import type { UatError } from '../../text/error.ts';
import { sameContents } from '../../worker/same.ts';
import { Group, type Member } from './group.ts';
import type { PageElement } from './page-element.ts';
import type { SettingsTable } from './settings.ts';
import { settingsOf, targetNames } from './target.ts';

type Host = PageElement<SettingsTable> & { loading: boolean; fault: UatError | undefined };

/** The others wait until typing has paused for this long. */
const PAUSE_MS = 300;

export class Membership implements Member, ReactiveController {
  readonly #host: Host;
  #group: Group | undefined;
  /** A new target goes through these on its way to the others. */
  #news: 'none' | 'typing' | 'paused' = 'none';
  #pause: ReturnType<typeof setTimeout> | undefined;
  #adopting = false;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  given(): Target | undefined {
    return targetNames.some((name) => this.#host.has(name)) ? this.#host.target : undefined;
  }

  adopt(target: Target): void {
    const host = this.#host;
    this.#adopting = true;
    if (!sameContents(target, host.target)) {
      const bound = Object.keys(host.table).filter((name) => host.table[name]?.boundToTarget);
      const dropped = Object.fromEntries([...bound, 'view'].map((name) => [name, undefined]));
      host.assign({ ...(this.given() && dropped), ...settingsOf(target) });
    }
    this.#adopting = false;
    clearTimeout(this.#pause);
    this.#news = 'none';
  }

  settingChanged(name: string): void {
    if (name === 'group' && this.#host.isConnected) {
      this.hostConnected();
    } else if (this.#group && targetNames.includes(name) && !this.#adopting) {
      this.#group.author = this;
      this.#news = 'typing';
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => {
        this.#news = 'paused';
        this.hostUpdated();
      }, PAUSE_MS);
    }
  }

  hostConnected(): void {
    this.hostDisconnected();
    // The attribute may not yet have followed a change of the setting.
    const name = this.#host.settings.group as string | undefined;
    this.#group = name ? Group.join(name, this) : undefined;
  }

  hostDisconnected(): void {
    this.#group?.leave(this);
    this.#group = undefined;
  }

  /** A target that is being typed travels only once it has been read, and found to exist. */
  hostUpdated(): void {
    const { loading, visible, fault, target } = this.#host;
    const unsound = !loading && /^(syntax|undefined|invalid)$/.test(fault?.code ?? '');
    if (this.#news === 'paused' && !(loading && visible) && !unsound) {
      this.#news = 'none';
      this.#group?.share(this, target);
    }
  }
}
