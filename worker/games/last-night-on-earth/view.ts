import { distinct } from '../../engine/piles.ts'
import type { Viewer } from '../../engine/state.ts'
import { cardOf } from './cards/playing.ts'
import { CARDS, type CardId, isHeroCard } from './components/cards.ts'
import { heroName } from './components/heroes.ts'
import { buildingsUnder, effectName } from './effects.ts'
import { heroDiceCount } from './fights/dice.ts'
import { healthOf, livingHero, pieceOf, poolOf, weaponRange, zombieHealth } from './figures.ts'
import { rulesOf, sunOf } from './scenario.ts'
import { circleIsReady } from './scenarios/ritual-circle.ts'
import { seatsOf, sideOf } from './seats.ts'
import { seesCardsOf } from './secrets.ts'
import type { Hero, Night, Side, Zombie } from './state.ts'
import { canTarget } from './town/sight.ts'
import { CENTRE, cornerOf, MIDDLE, placeId, type Space } from './town/spaces.ts'
import { townOf } from './town/town.ts'
import { pitsOf } from './zombies/spawning.ts'

export interface CardView {
  id: string
  name: string
  side: Side
  kind: string
  text: string
}

export interface BuildingView {
  id: string
  name: string
  x: number
  y: number
  width: number
  height: number
  marks: ('token' | 'cross' | 'free-search' | 'taken' | 'dark')[]
}

export interface HeroView {
  id: string
  name: string
  seat: number
  at: string
  health: number
  wounds: number
  dice: number
  items: CardView[]
  status: 'waiting' | 'active' | 'done' | 'rooted'
}

export interface ZombieView {
  id: string
  seat: number
  at: string
  /** The Hero that it used to be. */
  was: { id: string; name: string } | null
  health: number
  moved: boolean
}

export interface MarkerView {
  kind: 'pit' | 'gas' | 'betsy' | 'circle' | 'table' | 'truck' | 'cross' | 'book' | 'amulet'
  at: string
  /** A Circle that is ready, or a truck that is fuelled. */
  lit?: boolean
}

export interface NightView {
  side: Side
  sun: number
  rounds: number
  /** Each space's id, its north-west cell and its side in cells. */
  spaces: [id: string, x: number, y: number, size: number][]
  buildings: BuildingView[]
  doors: [string, string][]
  corn: string[]
  graves: string[]
  markers: MarkerView[]
  heroes: HeroView[]
  zombies: ZombieView[]
  /** The Zombie figures that each Zombie seat has left. */
  pools: number[]
  /** The spaces that the active Hero's Weapons reach. */
  lineOfFire: string[]
  fight: { hero: string; zombie: string; heroDice: number[]; zombieDice: number[] } | null
  /** `cards` is null for the other side's hands. */
  hands: { seat: number; side: Side; size: number; cards: CardView[] | null }[]
  /** Face up for a moment or for good: cards being played or chosen between, and Townsfolk. */
  table: CardView[]
  effects: { card: string; name: string }[]
  discards: Record<Side, string[]>
  artifactNumbers: { book: number; amulet: number } | null
}

function cardView(id: CardId): CardView {
  const { name, kind, text } = CARDS[id]
  return { id, name, side: isHeroCard(id) ? 'heroes' : 'zombies', kind, text }
}

const laidOut = new WeakMap<readonly Space[], NightView['spaces']>()

function spaceViews(spaces: readonly Space[]): NightView['spaces'] {
  const views: NightView['spaces'] =
    laidOut.get(spaces) ??
    spaces.map((space) => {
      const { x, y } = cornerOf(space)
      return [placeId(space), x, y, CENTRE.includes(space) ? 2 : 1]
    })
  laidOut.set(spaces, views)
  return views
}

function buildingViews(state: Night): BuildingView[] {
  const marked = {
    token: state.tokens,
    cross: state.ritual?.crossInChurch ? ['church'] : [],
    'free-search': state.freeSearches,
    taken: buildingsUnder(state, 'taken'),
    dark: buildingsUnder(state, 'lights-out'),
  } satisfies Record<BuildingView['marks'][number], string[]>
  const marks = Object.keys(marked) as BuildingView['marks']
  return townOf(state).buildings.map(({ id, name, from, to }) => ({
    id,
    name,
    x: from.x,
    y: from.y,
    width: to.x - from.x + 1,
    height: to.y - from.y + 1,
    marks: marks.filter((mark) => marked[mark].some((building) => building === id)),
  }))
}

function markerViews(state: Night): MarkerView[] {
  const { betsy, ritual, truck } = state
  const marker = (kind: MarkerView['kind'], at: Space): MarkerView => ({ kind, at: placeId(at) })
  return [
    ...pitsOf(state).map((at) => marker('pit', at)),
    ...state.gas.map((at) => marker('gas', at)),
    ...(betsy ? [marker('betsy', betsy.at)] : []),
    ...(ritual
      ? [marker('table', MIDDLE), { ...marker('circle', ritual.circle), lit: circleIsReady(state) }]
      : []),
    ...(truck ? [{ ...marker('truck', MIDDLE), lit: truck.fuelled }] : []),
    ...state.dropped.flatMap(({ card, at }) =>
      card === 'cross' || card === 'book' || card === 'amulet' ? [marker(card, at)] : [],
    ),
  ]
}

function statusOf(state: Night, { id, rooted }: Hero): HeroView['status'] {
  if (rooted) return 'rooted'
  if (state.activation?.hero === id) return 'active'
  return state.activated.includes(id) || state.benched.includes(id) ? 'done' : 'waiting'
}

function heroView(state: Night, hero: Hero): HeroView {
  return {
    id: hero.id,
    name: heroName(hero.id),
    seat: hero.seat,
    at: placeId(hero.at),
    health: healthOf(hero),
    wounds: hero.wounds,
    dice: heroDiceCount(state, hero),
    items: hero.items.map(({ card }) => cardView(card)),
    status: statusOf(state, hero),
  }
}

function zombieView(state: Night, zombie: Zombie): ZombieView {
  const { id, seat, at, was } = zombie
  return {
    id: pieceOf(id),
    seat,
    at: placeId(at),
    was: was ? { id: was, name: heroName(was) } : null,
    health: zombieHealth(zombie),
    moved: state.moved.includes(id),
  }
}

function lineOfFire(state: Night): string[] {
  const hero = livingHero(state, state.activation?.hero)
  if (!hero || state.activation?.stage !== 'act') return []
  const town = townOf(state)
  const range = weaponRange(hero)
  if (range === 0) return []
  return town.spaces.filter((space) => canTarget(town, hero.at, space, range)).map(placeId)
}

export function view(state: Night, viewer: Viewer): NightView {
  const town = townOf(state)
  const { fight, ritual } = state
  const looking = seesCardsOf(state, viewer, 'heroes') ? state.looking : []
  return {
    side: state.side,
    sun: sunOf(state),
    rounds: rulesOf(state).rounds,
    spaces: spaceViews(town.spaces),
    buildings: buildingViews(state),
    doors: town.doors.map(([a, b]) => [placeId(a), placeId(b)]),
    corn: town.corn.map(placeId),
    graves: town.graves.map(placeId),
    markers: markerViews(state),
    heroes: state.heroes.map((hero) => heroView(state, hero)),
    zombies: state.zombies.map((zombie) => zombieView(state, zombie)),
    pools: seatsOf(state, 'zombies').map((seat) => poolOf(state, seat)),
    lineOfFire: lineOfFire(state),
    fight: fight && {
      hero: fight.hero,
      zombie: pieceOf(fight.zombie),
      heroDice: [...fight.dice.heroes],
      zombieDice: [...fight.dice.zombies],
    },
    hands: state.hands.map((hand, seat) => {
      const side = sideOf(state, seat)
      return {
        seat,
        side,
        size: hand.length,
        cards: seesCardsOf(state, viewer, side) ? hand.map(cardView) : null,
      }
    }),
    table: [
      ...looking,
      ...state.drawn,
      ...[...state.declared, ...state.playing].map(cardOf),
      ...state.rescued,
    ].map(cardView),
    effects: state.effects.map((effect) => ({ card: effect.card, name: effectName(effect) })),
    discards: { heroes: discardNames(state, 'heroes'), zombies: discardNames(state, 'zombies') },
    artifactNumbers: ritual?.book ? { book: ritual.book, amulet: ritual.amulet } : null,
  }
}

function discardNames(state: Night, side: Side): string[] {
  return distinct(state.discards[side])
    .map((card) => CARDS[card].name)
    .sort()
}
