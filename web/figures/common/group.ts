// Figures with the same `group` share their target, so that a post can ask for a function once.
import type { Target } from '../../core/types.ts';

export interface Member {
  /** Its target; undefined while it has only the default. */
  given(): Target | undefined;
  adopt(target: Target): void;
}

const groups = new Map<string, Group>();

export class Group {
  readonly #name: string;
  readonly #members = new Set<Member>();
  /** The target that was last shared. Until there is one, each figure keeps any that its markup gave. */
  #shared: Target | undefined;
  /** The figure whose target was changed last. An earlier change is not shared once it is overtaken. */
  author: Member | undefined;

  static join(name: string, member: Member): Group {
    const group = groups.get(name) ?? new Group(name);
    groups.set(name, group);
    group.#add(member);
    return group;
  }

  private constructor(name: string) {
    this.#name = name;
  }

  #add(member: Member): void {
    this.#members.add(member);
    if (this.#shared) {
      member.adopt(this.#shared);
      return;
    }
    const members = [...this.#members];
    const first = members.map((it) => it.given()).find((target) => target);
    for (const other of members) {
      if (first && !other.given()) {
        other.adopt(first);
      }
    }
  }

  leave(member: Member): void {
    this.#members.delete(member);
    if (this.#members.size === 0) {
      groups.delete(this.#name);
    }
  }

  share(source: Member, target: Target): void {
    if (source !== this.author) {
      return;
    }
    this.#shared = target;
    for (const member of this.#members) {
      if (member !== source) {
        member.adopt(target);
      }
    }
  }
}
