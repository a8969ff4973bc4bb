interface Delivery {
  arrivals: number;
  lastAt: number;
  readonly listeners: ((at: number) => void)[];
}

/** When each of a room's events reached the last of its members. */
export class Deliveries {
  readonly #members: number;
  readonly #bySeq = new Map<number, Delivery>();
  #latestSeq = 0;

  constructor(members: number) {
    this.#members = members;
  }

  get latestSeq(): number {
    return this.#latestSeq;
  }

  arrived({ seq, arrivedAt }: { readonly seq: number; readonly arrivedAt: number }): void {
    const delivery = this.#deliveryOf(seq);
    this.#latestSeq = Math.max(this.#latestSeq, seq);
    delivery.lastAt = arrivedAt;
    if (++delivery.arrivals < this.#members) return;
    for (const listener of delivery.listeners.splice(0)) listener(arrivedAt);
  }

  whenEveryoneHas(seq: number, listener: (at: number) => void): void {
    const { arrivals, lastAt, listeners } = this.#deliveryOf(seq);
    if (arrivals === this.#members) listener(lastAt);
    else listeners.push(listener);
  }

  #deliveryOf(seq: number): Delivery {
    const delivery = this.#bySeq.get(seq) ?? { arrivals: 0, lastAt: 0, listeners: [] };
    this.#bySeq.set(seq, delivery);
    return delivery;
  }
}
