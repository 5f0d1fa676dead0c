import { lastNightOnEarth } from '../../../worker/games/last-night-on-earth/game.ts'
import { heroTurn } from '../../../worker/games/last-night-on-earth/heroes/turn.ts'
import type { Night } from '../../../worker/games/last-night-on-earth/state.ts'
import { placeId, SIDE } from '../../../worker/games/last-night-on-earth/town/spaces.ts'
import type { NightView } from '../../../worker/games/last-night-on-earth/view.ts'
import { zombieTurn } from '../../../worker/games/last-night-on-earth/zombies/turn.ts'
import { Sitting } from '../../support/sitting.ts'

export const ZOMBIES = 0
export const HEROES = 1

export function space(id: string) {
  return [...Array(SIDE * SIDE).keys()].find((number) => placeId(number) === id)
}

interface Setting {
  scenario?: string
  players?: number
  /** Each is "billy t1", then any Items. */
  heroes?: string[]
  wounds?: Record<string, number>
  /** They are z1, z2 and so on. Each is a place, then the Hero that it was, if any. */
  zombies?: string[]
  hand?: string[]
  zombieHand?: string[]
  deck?: string[]
  zombieDeck?: string[]
  discards?: string[]
  /** Each is a card that remains in play, then the Hero or "@building" that it is on. */
  inPlay?: string[]
  dice?: number[]
  state?: object
}

/**
 * A game in a fixed town. The Church is g4 to i5, with doors from h5 to h6 and from g4 to f4. The
 * Police Station is d7 to e8, the Farmhouse j4 to l5, and the Cornfield lies about o4.
 */
export class Scene extends Sitting<Night, unknown, NightView> {
  constructor(setting: Setting) {
    const { scenario = 'escape-in-the-truck', players = 2, heroes = ['jake t1'] } = setting
    super(lastNightOnEarth, scenario, { players })
    const { state } = this
    const seat = state.zombieSeats
    const joseph = state.heroes.filter(({ rooted }) => rooted)
    const zombies = setting.zombies ?? []
    Object.assign(state, {
      stack: [],
      round: 1,
      boards: state.ritual ? '35162478' : '3516',
      doors: [],
      serial: 50,
      heroes: [...joseph, ...heroes.map((line) => heroFrom(line, seat))],
      zombies: zombies.map(zombieFrom),
      hands: state.hands.map(() => []),
      decks: {
        heroes: setting.deck ?? Array(30).fill('ammo'),
        zombies: [...(setting.zombieDeck ?? []), ...Array(30).fill('resilient')],
      },
      discards: { heroes: setting.discards ?? [], zombies: [] },
      effects: (setting.inPlay ?? []).map(effectFrom),
      rescued: [],
      freeSearches: [],
      tokens: [],
      numbers: [],
      ...setting.state,
    })
    state.hands[ZOMBIES] = setting.zombieHand ?? []
    state.hands[seat] = [...(setting.hand ?? [])]
    for (const hero of state.heroes) hero.wounds = setting.wounds?.[hero.id] ?? 0
    this.events = []
    this.willRoll(...(setting.dice ?? []))
  }

  hero(id = 'jake') {
    return this.state.heroes.find((hero) => hero.id === id)
  }

  items(id = 'jake') {
    return this.hero(id).items.map(({ card }) => card)
  }

  at(id: string) {
    const { heroes, zombies } = this.view()
    return [...heroes, ...zombies].find((figure) => figure.id === id)?.at
  }

  inPlay() {
    return this.state.effects.map(({ card }) => card)
  }

  winner() {
    return this.state.result && (this.state.result.winners.includes(0) ? 'zombies' : 'heroes')
  }

  /** The dice of the latest fight, as they last stood. */
  dice() {
    const { dice, against } = this.events.findLast((event) => event.against)
    return [dice, against]
  }

  go(hero = 'jake', roll = 1) {
    return this.willRoll(roll).play(`go-${hero}`)
  }

  /** The first Hero stands still and fights z1 with these dice, the Hero's first. */
  fight(...dice: number[]) {
    const hero = this.state.heroes.find(({ rooted }) => !rooted)
    return this.go(hero.id)
      .play('stay')
      .willRoll(...dice)
      .play('fight-z1')
  }

  /** From the start of a Zombie Turn, only the hungry move, and they fight with these dice. */
  attack(...dice: number[]) {
    return this.play('march')
      .willRoll(...dice)
      .play('halt')
  }

  /** Declines everything until the game waits at this step. */
  until(step: string) {
    const idle = ['pass', 'draw', 'march', 'halt', 'stop', 'stay', 'done', 'end-turn']
    while (this.step() && this.step() !== step) {
      const ids = this.ids()
      this.play(idle.find((id) => ids.includes(id)) ?? ids[0])
    }
    return this
  }
}

function heroFrom(line: string, seat: number) {
  const [id, at, ...items] = line.split(' ')
  return { id, seat, at: space(at), wounds: 0, items: items.map((card) => ({ card })) }
}

function zombieFrom(line: string, index: number) {
  const [at, was] = line.split(' ')
  return { id: index + 1, seat: ZOMBIES, at: space(at), ...(was ? { was } : {}) }
}

function effectFrom(line: string, index: number) {
  const [card, on] = line.split(' ')
  const aim = on?.startsWith('@') ? { building: on.slice(1) } : on ? { hero: on } : {}
  return { id: 30 + index, card, until: 'cancelled', ...aim }
}

export function inHeroTurn(setting: Setting = {}) {
  return new Scene(setting).runSteps(heroTurn())
}

/** It stops once the Zombies have drawn: at a card to play at once, or before they move. */
export function inZombieTurn(setting: Setting = {}) {
  const scene = new Scene(setting).runSteps(zombieTurn())
  return scene.step() === 'discard-and-draw' ? scene.play('draw') : scene
}

/** Jake, or the first Hero named, in the Hero Turn with a Zombie in t1. */
export function facingZombie(setting: Setting = {}) {
  return inHeroTurn({ zombies: ['t1'], ...setting })
}
