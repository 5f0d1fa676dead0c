import type { Statement } from '../statements.ts'
import type { Allowance } from './allowance.ts'
import type { Delivery } from './deliveries.ts'

/** What a job's handler is told besides the job. */
export interface Occasion {
  /** When the job was first due. It is the same on every attempt. */
  at: number
  /** False when the job is only back for deliveries that waited or failed. */
  first: boolean
  /** A handler may make three queries. It must take any more from here. */
  allowance: Allowance
}

/** What a handler leaves to the runner. */
export interface Work {
  /** All of them, every time. The runner knows which are still owed. */
  deliveries?: Delivery[]
  /** Written in the batch that closes this run of the job. */
  writes?: Statement[]
}
