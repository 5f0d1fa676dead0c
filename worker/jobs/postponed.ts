import { Failure } from '../failure.ts'

/** This invocation has no room for the work. A job that throws it keeps its place in the queue. */
export class Postponed extends Failure {
  constructor() {
    super('busy', 'The site is busy. Try again.', { 'Retry-After': '1' })
  }
}
