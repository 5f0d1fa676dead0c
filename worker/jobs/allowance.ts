/** What is left of the queries and outside calls that one invocation may spend on jobs. */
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
