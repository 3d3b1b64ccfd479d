// A C++ object, held by its address. The other side is cpp/wasm/object.hpp.

interface Shared {
  address: number;
  owners: number;
  free(handle: Handle): void;
}

/** The object is freed when this handle and all its clones have been deleted. */
export class Handle<Kind extends string = string> {
  declare readonly kind?: Kind;
  #object: Shared | undefined;

  constructor(object: Shared) {
    this.#object = object;
    object.owners++;
  }

  get address(): number {
    return this.#live().address;
  }

  clone(): Handle<Kind> {
    return new Handle(this.#live());
  }

  delete(): void {
    const object = this.#live();
    if (--object.owners === 0) {
      object.free(this);
    }
    this.#object = undefined;
  }

  #live(): Shared {
    if (!this.#object) {
      throw new Error('A deleted handle was used');
    }
    return this.#object;
  }
}
