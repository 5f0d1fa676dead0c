import { capitalised } from '../../../engine/phrases.ts'
import { distinct, removeFrom } from '../../../engine/piles.ts'
import { bestBy } from '../../../engine/preference.ts'
import type { Frame, Seat } from '../../../engine/state.ts'
import { ITEMS, type ItemId } from '../data/items.ts'
import { decision, type Option, type Play } from '../kit.ts'
import { wounds } from '../orders.ts'
import type { Hero, Underworld } from '../state.ts'
import { discard } from './carrying.ts'
import { die } from './death.ts'
import { heroOf, lifeLeftIn, nameOf, woundsOf } from './sheet.ts'

export function heal(turn: Play, hero: Hero, most: number, how: string, topic: string): void {
  const healed = Math.min(most, woundsOf(hero))
  hero.life += healed
  turn.log(`${nameOf(hero)} ${how} and regains ${healed} life.`, { piece: hero.kind, topic })
}

/** Nectar and Ambrosia. After one is used, the game returns to `resume`. */
export function remedies(hero: Hero, resume: Frame): Option[] {
  if (woundsOf(hero) === 0 || !hero.items.some((item) => ITEMS[item].heals)) return []
  return distinct(hero.items).flatMap((item): Option[] => {
    const { heals, name } = ITEMS[item]
    if (!heals) return []
    const healed = heals === 'all' ? woundsOf(hero) : Math.min(heals, woundsOf(hero))
    return [
      {
        id: `use-${item}`,
        label: `Use ${name} to regain ${healed} life`,
        card: item,
        intent: { kind: 'heal', item },
        run(turn) {
          removeFrom(hero.items, item)
          discard(turn.state, item)
          heal(turn, hero, healed, `uses ${name}`, `item/${item}`)
          turn.next(resume)
        },
      },
    ]
  })
}

function armourOf(state: Underworld, hero: Hero): ItemId[] {
  return hero.items.filter((item) => lifeLeftIn(state, item) > 0)
}

function dent(turn: Play, hero: Hero, item: ItemId): void {
  const { state } = turn
  state.dents[item] = (state.dents[item] ?? 0) + 1
  const ruined = lifeLeftIn(state, item) === 0
  if (ruined) {
    removeFrom(hero.items, item)
    discard(state, item)
  }
  turn.log(
    `${capitalised(ITEMS[item].name)} takes the wound for ${nameOf(hero)}${ruined ? ', and is ruined' : ''}.`,
    { piece: hero.kind, topic: 'life' },
  )
}

function bleed(turn: Play, hero: Hero): void {
  hero.life--
  turn.log(`${nameOf(hero)} loses a life and has ${hero.life} left.`, {
    piece: hero.kind,
    wounds: 1,
    topic: 'life',
  })
  if (hero.life === 0) die(turn, hero)
}

interface Wound {
  seat: Seat
  /** A payment is followed by a roll. Only a blow can take the last natural life. */
  cause: 'blow' | 'duel' | 'payment'
}

export const loseLife = decision<Wound>('lose-life', {
  seat: (_, { seat }) => seat,
  ask: () => 'Where does the life come from?',
  topic: 'life',
  lesson:
    'Armour can take a wound in your place, but is never mended. Natural life can be healed ' +
    'at the Styx.',
  order: {
    kind: wounds,
    decide(policy, { state, seat, choices }) {
      if (policy === 'natural' && choices[0]?.id === 'natural') return 'natural'
      const armour = armourOf(state, heroOf(state, seat))
      const sturdiest = bestBy(armour, (item) => lifeLeftIn(state, item))
      return sturdiest ? `dent-${sturdiest}` : 'natural'
    },
  },
  choices(state, { seat, cause }) {
    const hero = heroOf(state, seat)
    const final = cause === 'payment' || seat !== state.active
    const natural: Option = {
      id: 'natural',
      label: hero.life > 1 ? 'Lose a natural life' : 'Lose the last natural life, and die',
      final,
      run: (turn) => bleed(turn, hero),
    }
    const artificial = armourOf(state, hero).map(
      (item): Option => ({
        id: `dent-${item}`,
        label: `Let ${ITEMS[item].name} take it`,
        final,
        run: (turn) => dent(turn, hero, item),
      }),
    )
    return hero.life > 1 || cause === 'blow' ? [natural, ...artificial] : artificial
  },
})
