import { CARDS } from '../components/cards.ts'
import { HERO_CARDS, type HeroCardId } from '../components/hero-deck.ts'
import { HEROES } from '../components/heroes.ts'
import { buildingsUnder, effectsOn, isUnder, zombieCardsInPlay } from '../effects.ts'
import { companionsOf, healthLeft } from '../figures.ts'
import { rulesOf, sunOf } from '../scenario.ts'
import { handOf, seatsOf } from '../seats.ts'
import type { Hero, Night } from '../state.ts'
import { townOf } from '../town/town.ts'
import { pitsOf } from '../zombies/spawning.ts'
import { rangedReach } from './fighting.ts'
import { forecastOf, type Threat } from './threats.ts'

/** How the Heroes stand, counting what their positions promise as if it had come. */
export interface Standing {
  /** A constant, for the weights to have a starting point. */
  base: 1
  /** The rounds that are left, and those that the Heroes' task should take. */
  sun: number
  work: number
  /** The first less the second, over the spread of luck in that time. */
  slack: number
  dead: number
  /** How near the living are to death, each from 0 to 1. */
  frailty: number
  /** The same again, for those whose death would undo the task. */
  keyFrailty: number
  guns: number
  blades: number
  /** Other Items, and Events. */
  kit: number
  horde: number
  curses: number
}

/** What is left of a Hero's frailty for each wound that the Hero can take. */
const FRAILTY_LEFT = 0.42
/** The later fights that each Zombie of a crowd brings, to a Hero who can run and one who cannot. */
const FIGHTS_A_ZOMBIE = { running: 0.15, rooted: 0.3 }
const FIGHTS_ON_A_PIT = 0.15
/** What the average card adds to each measure of gear. Much that is found is dropped or breaks. */
const AVERAGE_CARD = { guns: 0.07, blades: 0.08, kit: 0.27 }

/** The expected frailty after so many fights. */
function frailtyAfter(health: number, fights: number, loses: number): number {
  if (health <= 0 || fights <= 0) return FRAILTY_LEFT ** Math.max(0, health)
  const hurt = Math.min(1, fights) * loses
  return (
    hurt * frailtyAfter(health - 1, fights - 1, loses) +
    (1 - hurt) * frailtyAfter(health, fights - 1, loses)
  )
}

/** The fights of later rounds. Walls hem a Hero in, and new Zombies come out of the pits. */
function laterFights(state: Night, { hero, crowd }: Threat): number {
  if (hero.rooted) return FIGHTS_A_ZOMBIE.rooted * crowd
  const building = townOf(state).buildingAt(hero.at)
  const dark = building && buildingsUnder(state, 'lights-out').includes(building.id)
  const hemming = dark ? 1.8 : building ? 1.3 : 1
  return FIGHTS_A_ZOMBIE.running * hemming * crowd + FIGHTS_ON_A_PIT / (1 + rangeToPit(state, hero))
}

function rangeToPit(state: Night, { at }: Hero): number {
  const town = townOf(state)
  return Math.min(...pitsOf(state).map((pit) => town.range(at, pit)))
}

function frailtyOf(state: Night, threat: Threat): number {
  const { hero, mettle, fights, elbowRoom } = threat
  const hurt = hero.wounds > 0
  const nursed = hurt && companionsOf(state, hero).some(({ id }) => HEROES[id].nurse)
  const health = isUnder(state, 'strange', hero.id) ? 1 : healthLeft(hero) + Number(nursed)
  const mayRest = hurt && HEROES[hero.id].youth && elbowRoom >= 2
  const toCome = Math.min(8, fights + laterFights(state, threat))
  return frailtyAfter(health, toCome, mettle.loses) * (mayRest ? 0.8 : 1)
}

/** The Searches that a Hero's place is worth: more indoors, for as long as no Zombie comes. */
function searchesAhead(state: Night, { hero, elbowRoom }: Threat): number {
  const town = townOf(state)
  const errand = effectsOn(state, 'errand', hero.id)[0]?.building
  if (errand) return -0.7 - 0.15 * town.walk(errand, hero.at)
  const taken = buildingsUnder(state, 'taken')
  let walk = 12
  for (const { id } of town.buildings) {
    if (!taken.includes(id)) walk = Math.min(walk, town.walk(id, hero.at))
  }
  if (walk > 0) return 0.04 * Math.min(4, elbowRoom) - 0.13 * walk
  return 0.15 + 0.1 * Math.min(1, elbowRoom) + 1.5 * (1 - 0.68 ** Math.max(0, elbowRoom - 1))
}

/** The kills that a Hero's place promises for the next Hero Turn. */
function killsAhead({ hero, mettle, elbowRoom }: Threat): number {
  let range = 0
  for (const { card } of hero.items) range = Math.max(range, rangedReach(hero, card))
  const shot = range > 0 ? 0.33 * 0.8 ** Math.max(0, elbowRoom - range) : 0
  const brawl = 0.6 * Math.max(0, mettle.kills - mettle.loses / 2) * 0.8 ** elbowRoom
  return shot + brawl
}

/** Adds a Hero's Items, and the share of each kind that so many more cards should bring. */
function addGear(standing: Standing, hero: Hero, draws: number): void {
  let guns = 0
  let blades = 0
  for (const { card } of hero.items) {
    const { kind, worth } = HERO_CARDS[card]
    if (kind === 'Hand Weapon') blades += (worth / 7) * (blades > 0 ? 0.4 : 1)
    else if (kind === 'Item') standing.kit += worth / 5
    else if (kind === 'Ranged Weapon' && rangedReach(hero, card) > 0)
      guns += (card === 'flare' ? 0.4 : 1) * (guns > 0.5 ? 0.5 : 1)
  }
  standing.guns += guns + draws * AVERAGE_CARD.guns * (guns > 0 ? 0.5 : 1)
  standing.blades += blades + draws * AVERAGE_CARD.blades * (blades > 0 ? 0.4 : 1)
  standing.kit += draws * AVERAGE_CARD.kit
}

function isKey(state: Night, hero: Hero): boolean {
  const { searchItems } = rulesOf(state)
  const needed = (card: HeroCardId): boolean =>
    searchItems.includes(card) && !(card === 'gasoline' && state.truck?.fuelled)
  return hero.rooted ?? hero.items.some(({ card }) => needed(card))
}

function hasFreeSearch(state: Night, hero: Hero): boolean {
  const building = townOf(state).buildingAt(hero.at)
  return building !== undefined && state.freeSearches.includes(building.id)
}

/** `searching` counts a card for the active Hero, at what the average one is worth. */
export function standingOf(state: Night, searching = false): Standing {
  const { threats, kills } = forecastOf(state)
  const standing: Standing = {
    base: 1,
    sun: sunOf(state) - Number(state.side === 'heroes'),
    work: 0,
    slack: 0,
    dead: state.dead.length,
    frailty: 0,
    keyFrailty: 0,
    guns: 0,
    blades: 0,
    kit: 0,
    horde: -kills,
    curses: zombieCardsInPlay(state).length,
  }
  const ahead = { draws: 0, kills }
  for (const threat of threats) {
    const { hero } = threat
    const active = hero.id === state.activation?.hero
    const now = active ? Number(searching) + Number(hasFreeSearch(state, hero)) : 0
    const searches = hero.rooted ? 0 : now + searchesAhead(state, threat)
    const draws = searches * (HEROES[hero.id].resourceful ? 1.7 : 1)
    ahead.draws += draws
    ahead.kills += killsAhead(threat)
    addGear(standing, hero, draws)
    const frailty = frailtyOf(state, threat)
    standing.frailty += frailty
    if (isKey(state, hero)) standing.keyFrailty += frailty
  }
  for (const { was } of state.zombies) standing.horde += was ? 2 : 1
  for (const seat of seatsOf(state, 'heroes')) {
    for (const card of handOf(state, seat)) standing.kit += CARDS[card].worth / 5
  }
  standing.work = rulesOf(state).workLeft(state, ahead)
  standing.slack =
    (standing.sun - standing.work) / Math.sqrt(1 + (standing.sun + Math.max(0, standing.work)) / 2)
  return standing
}
