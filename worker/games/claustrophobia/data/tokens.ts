import type { Explained, IconKey } from '../view.ts'

export interface TokenRule extends Explained {
  icon: IconKey
}

export const TOKENS: Record<string, TokenRule> = {
  hole: { name: 'Hole', icon: 'hole', topic: 'tile/hole' },
  water: { name: 'Miraculous water', icon: 'water', topic: 'tile/fountain' },
  'cave-in': { name: 'Cave-in', icon: 'cave-in', topic: 'card/cave-in' },
  teleport: { name: 'Teleport mark', icon: 'teleport', topic: 'card/teleport' },
}
