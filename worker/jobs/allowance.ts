/** What is left of something that one invocation may spend, such as queries and outside calls. */
export class Allowance {
  #left: number

  constructor(calls: number) {
    this.#left = calls
  }

  get left(): number {
    return this.#left
  }

  /** False, and nothing is taken, if there are not so many left. */
  take(calls: number): boolean {
    if (calls > this.#left) return false
    this.#left -= calls
    return true
  }
}
