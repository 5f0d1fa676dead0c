import { type OrderKind, orderKind } from '../../engine/orders.ts'
import { bestBy } from '../../engine/preference.ts'
import { present } from '../../engine/state.ts'
import type { StandingOrder } from '../../engine/steps.ts'
import type { Intent } from './kit.ts'
import type { Night, Side } from './state.ts'

/** Windows share these policies, each in its own words. */
export type WindowPolicy = 'needed' | 'eager' | 'never'

function windowKind(
  id: string,
  team: Side,
  name: string,
  [needed, eager]: [string, string],
  usual: WindowPolicy = 'needed',
): OrderKind<WindowPolicy> {
  const policies = { needed, eager, never: 'Only with an armed card' }
  return orderKind({ id, team, name, policies, default: usual })
}

export const ORDERS = {
  heroAnswer: windowKind('hero-answer', 'heroes', 'Cancelling a Zombie card', [
    'Cancel a card that would lose the game or infect a Hero, and use the Fire Axe to save a life',
    'Cancel any card that I can',
  ]),
  beforeMove: windowKind(
    'before-move',
    'heroes',
    'Just before the Zombies move',
    ['Hold Zombies off a Hero who is one wound from death', 'Hold Zombies off any Hero'],
    'never',
  ),
  beforeFight: windowKind('before-fight', 'heroes', 'Just before a fight', [
    'Heal a fighter who is one wound from death, and play Heroic cards',
    'Heal any wounded fighter, and play Heroic cards',
  ]),
  heroFight: windowKind('hero-fight', 'heroes', 'Weapons and cards in a fight', [
    'Use Weapons while losing, cards only to save a life, and finish a beaten Zombie',
    'Spend whatever could win the fight',
  ]),
  scratch: windowKind('scratch', 'heroes', 'Preventing a wound', [
    'Prevent a fatal wound, or any to Father Joseph at his Ritual',
    'Prevent the first wound that comes',
  ]),
  circle: windowKind('circle', 'heroes', 'A Ritual Circle left unused as the turn ends', [
    'Light the Holy Fire if it reaches a Zombie, or else try to cancel the oldest card in play',
    'The same, or failing both move it towards the Zombies',
  ]),
  volunteer: orderKind({
    id: 'volunteer',
    team: 'heroes',
    name: 'Who faces a Zombie, takes a wound or is nursed',
    policies: {
      healthiest: 'The healthiest takes the risk, and the weakest is nursed',
      'best-armed': 'The best fighter takes the risk, and is nursed',
    },
    default: 'healthiest',
  }),
  heroPlaces: orderKind({
    id: 'hero-places',
    team: 'heroes',
    name: 'Picking a building or a square for the Heroes',
    policies: {
      usual:
        'Keep trouble far from the Heroes, and bring newcomers to the town square with a free card',
      indoors: 'The same, but bring newcomers into a Random Building',
    },
    default: 'usual',
  }),
  kit: orderKind({
    id: 'kit',
    team: 'heroes',
    name: 'Which card to take, spend or drop',
    policies: {
      recent:
        'Drop the newest Item, take the latest Weapon, and spend Ammo or Gasoline to keep a Weapon',
      best: 'Drop the least useful Item, take the most useful card, and spend Ammo but never Gasoline',
    },
    default: 'recent',
  }),
  zombieAnswer: windowKind('zombie-answer', 'zombies', 'Cancelling a Hero card', [
    'Cancel Faith on a Holy Hero, and try against any Townsfolk',
    'Cancel any card that I can',
  ]),
  sacrifice: windowKind('sacrifice', 'zombies', 'Unnecessary Self Sacrifice, before a fight', [
    'Play it if every Hero there is one wound from death',
    'Play it at the first chance',
  ]),
  zombieFight: windowKind('zombie-fight', 'zombies', 'Cards in a fight', [
    'Play one while losing, if the Zombie would be wounded or the Hero is one wound from death',
    'Play one whenever it could turn a lost fight',
  ]),
  unbroken: windowKind(
    'unbroken',
    'zombies',
    'Loss of Faith, when a Weapon does not break',
    ['Play it if the Weapon’s holder is one wound from death', 'Play it at the first chance'],
    'never',
  ),
  infect: windowKind('infect', 'zombies', 'I Feel Kinda Strange, after a wound', [
    'Play it on a Hero with 2 or more health left',
    'Play it at the first chance',
  ]),
  trip: windowKind('trip', 'zombies', 'Trip!, after a movement roll', [
    'Trip a 5 or 6 if the Hero is outdoors, has an Artifact or is with a Zombie',
    'Trip any 4, 5 or 6',
  ]),
  door: windowKind('door', 'zombies', 'Locked Door, as a Hero reaches one', [
    'Lock it if the Hero has or is nearing an Artifact, or a Zombie is within a step',
    'Lock the first door that a Hero tries',
  ]),
  resilient: orderKind({
    id: 'resilient',
    team: 'zombies',
    name: 'Resilient, after a Gun kills',
    policies: { needed: 'Play it if the Gun is still held', never: 'Only with an armed card' },
    default: 'needed',
  }),
  zombiePlaces: orderKind({
    id: 'zombie-places',
    team: 'zombies',
    name: 'Picking a building for the Zombies',
    policies: {
      usual: 'Put Number tokens far from the town square, and new Heroes near a Zombie',
      remote: 'Put both far from the town square',
    },
    default: 'usual',
  }),
}

/** An order that takes the choice with the most merit under its policy. */
export function byMerit<Data>(kind: OrderKind): StandingOrder<Night, Intent, Data> {
  return {
    kind,
    decide(policy, { choices }) {
      const best = bestBy(choices, ({ intent }) =>
        intent?.kind === 'ordered'
          ? (intent.merits[policy] ?? intent.merits[kind.default] ?? 0)
          : -99,
      )
      return present(best, 'choice').id
    },
  }
}
