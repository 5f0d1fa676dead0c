import type { ProblemCode } from './contract/problem.ts'

/** A refusal whose message a player can act on. Any other error is a fault, and stays unshown. */
export class Failure extends Error {
  readonly code: ProblemCode
  /** Sent with the answer, such as `Retry-After`. */
  readonly headers: Record<string, string>

  constructor(code: ProblemCode, detail: string, headers: Record<string, string> = {}) {
    super(detail)
    this.code = code
    this.headers = headers
  }
}

/** Drizzle's own message lists a query's parameters, which may be secrets. Its cause does not. */
export function rootMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  return error.cause ? rootMessage(error.cause) : error.message
}
