export interface Reached<Node> {
  steps: number
  /** The node before this one on a shortest way. A start has none. */
  from: Node | null
}

export type Reach<Node> = Map<Node, Reached<Node>>

/**
 * Every node within `limit` steps of a start, nearest first. Nodes are compared by identity, so
 * use ids or shared objects. `onward` lists where one may go from a node reached in `steps`.
 */
export function reach<Node>(
  starts: Iterable<Node>,
  onward: (node: Node, steps: number) => Iterable<Node>,
  limit = Number.POSITIVE_INFINITY,
): Reach<Node> {
  const reached: Reach<Node> = new Map()
  for (const start of starts) reached.set(start, { steps: 0, from: null })
  // A Map's iterator visits the entries added while it runs, so the map is also the queue.
  for (const [node, { steps }] of reached) {
    if (steps >= limit) break
    for (const next of onward(node, steps)) {
      if (!reached.has(next)) reached.set(next, { steps: steps + 1, from: node })
    }
  }
  return reached
}

/** The nodes entered on the way to `goal`, without the start. Null if it was not reached. */
export function pathTo<Node>(reached: Reach<Node>, goal: Node): Node[] | null {
  if (!reached.has(goal)) return null
  const path: Node[] = []
  for (let node = goal; ; ) {
    const from = reached.get(node)?.from ?? null
    if (from === null) return path.reverse()
    path.push(node)
    node = from
  }
}

/** Infinity if the node was not reached. */
export function stepsTo<Node>(reached: Reach<Node>, node: Node): number {
  return reached.get(node)?.steps ?? Number.POSITIVE_INFINITY
}
