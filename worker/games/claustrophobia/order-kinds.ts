import { type OrderKind, orderKind } from '../../engine/orders.ts'

export const losingLines = orderKind({
  id: 'lose-line',
  name: 'Which line a hit cancels',
  team: 'Humans',
  policies: {
    spread: 'Gift lines last, then a number that the others still have, then the slowest line',
    'keep-speed': 'The slowest line',
    'keep-attack': 'The line with the fewest combat dice',
    'keep-defence': 'The line with the lowest defence',
  },
  default: 'spread',
})

export const humanBodyguards = orderKind({
  id: 'human-bodyguard',
  name: 'When a Bodyguard takes a hit for another Human',
  team: 'Humans',
  policies: {
    healthier: 'If he has more lines left, or to save the Redeemer or a carrier from death',
    'save-lives': 'Only to prevent a death, and if he survives',
    always: 'Always',
    never: 'Never',
  },
  default: 'healthier',
})

export const cancellingEvents = orderKind({
  id: 'cancel-event',
  name: 'When to play Our Faith Will Protect Us',
  team: 'Humans',
  policies: {
    serious: 'On the first Event other than Lost or Demonic Rage',
    any: 'On the first Event',
    never: 'Only as the card is armed',
  },
  default: 'serious',
})

export const turningDemonTiles = orderKind({
  id: 'turn-demon-tile',
  name: 'How to turn a tile that the Demon player explores',
  team: 'Humans',
  policies: {
    narrow: 'Fewest new openings, and those near a Human',
    open: 'Most new openings, and those near a Human',
  },
  default: 'narrow',
})

export const turningHumanTiles = orderKind({
  id: 'turn-tile',
  name: 'How to turn a tile that a Human explores',
  team: 'Demons',
  policies: {
    narrow: 'Fewest new openings, and those leading back towards the start',
    open: 'Most new openings, to spawn from',
    away: 'Openings that lead away from the start',
  },
  default: 'narrow',
})

export const movingTheTrail = orderKind({
  id: 'move-trail',
  name: 'Where the trail leads next',
  team: 'Demons',
  policies: {
    back: 'The opening nearest the start',
    away: 'The opening farthest from the start',
    ambush: 'The opening nearest a demonic warrior',
  },
  default: 'back',
})

export const diggingHoles = orderKind({
  id: 'place-hole',
  name: 'Where a hole token goes',
  team: 'Demons',
  policies: {
    humans: 'The tile with the most Humans, then the newest',
    trogs: 'The tile with the most troglodytes, then the newest',
  },
  default: 'humans',
})

export const misleading = orderKind({
  id: 'lost-tile',
  name: 'Which tile Lost picks',
  team: 'Demons',
  policies: {
    delay: 'A dead end, or else a Trapped, Flooded, Lair or Hungry tile',
    harm: 'A Trapped, Lair or Hungry tile, or else a dead end',
  },
  default: 'delay',
})

export const losingTrogs = orderKind({
  id: 'lose-trog',
  name: 'Which troglodyte dies',
  team: 'Demons',
  policies: {
    'keep-guards': 'One that carries nothing, then one that is free to move',
    'keep-movers': 'One that carries nothing, then one that cannot move',
  },
  default: 'keep-guards',
})

export const demonicBodyguards = orderKind({
  id: 'demonic-bodyguard',
  name: 'When a demonic Bodyguard takes a hit',
  team: 'Demons',
  policies: {
    valuable: 'Troglodytes shield a Demon; a Demon shields a carrier, if it survives',
    always: 'Always',
    never: 'Never',
  },
  default: 'valuable',
})

export const holdingBack = orderKind({
  id: 'impressive',
  name: 'Whether an Impressive warrior stops an enemy from leaving',
  policies: {
    always: 'Always',
    healthy: 'Unless one more hit would kill it',
    never: 'Never',
  },
  default: 'always',
})

export const CORE_ORDER_KINDS: OrderKind[] = [
  losingLines,
  humanBodyguards,
  cancellingEvents,
  turningDemonTiles,
  turningHumanTiles,
  movingTheTrail,
  diggingHoles,
  misleading,
  losingTrogs,
  demonicBodyguards,
  holdingBack,
]
