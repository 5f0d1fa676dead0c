/** The policy, open to every kind, that stops the game and asks. */
export const ASK = 'ask'

/** A kind of decision that interrupts another player's turn. Its ids are a stored format. */
export interface OrderKind<Policy extends string = string> {
  id: string
  /** "Which line a hit cancels" */
  name: string
  /** The team that faces it. Every seat does if this is absent. */
  team?: string
  /** Each policy's id, and what it does in plain words. */
  policies: Record<Policy, string>
  default: NoInfer<Policy>
}

export function orderKind<Policy extends string>(kind: OrderKind<Policy>): OrderKind<Policy> {
  return kind
}

/** One seat's standing orders. They live beside the state, and nobody else sees them. */
export interface Orders {
  /** By kind. A kind that is absent follows its default. */
  policies: Record<string, string>
  /** The trigger of each armed card, by card. */
  armed: Record<string, string>
}

/** A card in hand that can be told "play this when…". */
export interface ArmableCard {
  card: string
  name: string
  /** Each trigger's id, and the words that finish "play this when". */
  triggers: Record<string, string>
}

export const DEFAULT_ORDERS: Orders = { policies: {}, armed: {} }

export function askEverything(kinds: readonly OrderKind[]): Orders {
  return { policies: Object.fromEntries(kinds.map((kind) => [kind.id, ASK])), armed: {} }
}

export function policyFor(orders: Orders, kind: OrderKind): string {
  const policy = orders.policies[kind.id]
  if (policy === undefined) return kind.default
  return policy === ASK || Object.hasOwn(kind.policies, policy) ? policy : kind.default
}
