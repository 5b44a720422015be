import type { Target } from '../tables';
import { shapeOf } from './addresses';

/** New addresses go round-robin by shape, so that a calendar cannot use up the budget. Every second request is for an old one. */
export class Frontier {
  private readonly fresh = new Map<string, Target[]>();
  /** Longest unchecked last. */
  private readonly old: Target[];
  private isOldNext = true;
  size = 0;

  constructor(targets: Target[]) {
    this.old = targets
      .filter(({ checkedAt }) => checkedAt)
      .sort((a, b) => Number(b.checkedAt) - Number(a.checkedAt));
    this.size = this.old.length;
    for (const target of targets.filter(({ checkedAt }) => !checkedAt)) this.add(target);
  }

  add(target: Target) {
    const shape = shapeOf(target.url);
    const queue = this.fresh.get(shape) ?? [];
    this.fresh.set(shape, queue);
    queue.push(target);
    this.size++;
  }

  next(): Target | undefined {
    this.isOldNext = !this.isOldNext;
    const target = (this.isOldNext ? this.old.pop() : undefined) ?? this.nextFresh() ?? this.old.pop();
    if (target) this.size--;
    return target;
  }

  private nextFresh() {
    const [shape = '', queue] = this.fresh.entries().next().value ?? [];
    const target = queue?.shift();
    this.fresh.delete(shape);
    if (queue?.length) this.fresh.set(shape, queue);
    return target;
  }
}
