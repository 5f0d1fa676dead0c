import { sum } from '../../../engine/piles.ts'
import { roundsToWalk } from '../bot/pace.ts'
import { openWindow } from '../cards/windows.ts'
import { isArtifact } from '../components/hero-deck.ts'
import { heroName } from '../components/heroes.ts'
import { heroesAt, holdsArtifact } from '../figures.ts'
import { gain } from '../heroes/drawing.ts'
import type { NightChoice, NightTurn } from '../kit.ts'
import { STANDARD_RULES, scenario } from '../scenario.ts'
import type { Hero, Night } from '../state.ts'
import type { BuildingId } from '../town/boards.ts'
import { MIDDLE, type Space } from '../town/spaces.ts'
import { townOf } from '../town/town.ts'
import { ritualOf } from './ritual-circle.ts'
import { ritualDeployments, setUpRitual } from './ritual-setup.ts'

const ARTIFACTS = 3

function artifactsOn(heroes: readonly Hero[]): number {
  return sum(heroes.map(({ items }) => items.filter(({ card }) => isArtifact(card)).length))
}

function artifactsFound(state: Night): number {
  return artifactsOn(state.heroes) + state.dropped.length
}

function turnToken(turn: NightTurn, hero: Hero, building: BuildingId): void {
  const { state } = turn
  const { book, amulet } = ritualOf(state)
  const index = state.tokens.indexOf(building)
  const [number] = state.numbers.splice(index, 1)
  state.tokens.splice(index, 1)
  const blank = number !== book && number !== amulet
  turn.log(`${heroName(hero.id)} turns over token ${number}${blank ? ': nothing' : ''}.`, {
    piece: hero.id,
    topic: 'rule/number-tokens',
  })
  if (!blank) gain(turn, hero, [number === book ? 'book' : 'amulet'])
}

function searches(state: Night, hero: Hero, building: BuildingId): NightChoice[] {
  const intent = { kind: 'search', finds: 'quest' } as const
  if (state.tokens.includes(building)) {
    return [
      {
        id: 'token',
        label: 'Turn over the Number token',
        intent,
        run: (turn) => turnToken(turn, hero, building),
      },
    ]
  }
  if (building !== 'church' || !ritualOf(state).crossInChurch) return []
  const takeCross = (turn: NightTurn): void => {
    ritualOf(state).crossInChurch = false
    gain(turn, hero, ['cross'])
  }
  return [{ id: 'take-cross', label: 'Take the Cross', intent, run: takeCross }]
}

/** The places where an Artifact may still be. */
function leads(state: Night): (Space | BuildingId)[] {
  const { crossInChurch } = ritualOf(state)
  const hidden = artifactsFound(state) + Number(crossInChurch) < ARTIFACTS
  return [
    ...state.dropped.map(({ at }) => at),
    ...(crossInChurch ? ['church' as const] : []),
    ...(hidden ? state.tokens : []),
  ]
}

interface Errand {
  lead: Space | BuildingId
  seeker: Hero
  walk: number
}

/** Pairs Heroes with leads, the shortest walk first. */
function errands(state: Night): Errand[] {
  const town = townOf(state)
  const seekers = state.heroes.filter((other) => !other.rooted && !holdsArtifact(other))
  const pairs: Errand[] = []
  for (const lead of leads(state)) {
    for (const seeker of seekers) pairs.push({ lead, seeker, walk: town.walk(lead, seeker.at) })
  }
  const taken: Errand[] = []
  for (const pair of pairs.sort((a, b) => a.walk - b.walk)) {
    if (!taken.some(({ lead, seeker }) => lead === pair.lead || seeker === pair.seeker))
      taken.push(pair)
  }
  return taken
}

/** Whoever is left over guards Father Joseph. */
function mission(state: Night, hero: Hero): Space | BuildingId {
  return errands(state).find(({ seeker }) => seeker === hero)?.lead ?? MIDDLE
}

/** The steps to a lead that has to wait for a Hero to come free. */
const UNCLAIMED_WALK = 14

/** The Artifacts come home side by side, so the slowest counts most. */
function workLeft(state: Night): number {
  const town = townOf(state)
  const hidden = ARTIFACTS - artifactsFound(state) - Number(ritualOf(state).crossInChurch)
  const underWay = errands(state)
  let squares = 0
  for (const hero of state.heroes) {
    if (holdsArtifact(hero)) squares += roundsToWalk(town.walk(MIDDLE, hero.at)) ** 2
  }
  for (const lead of leads(state)) {
    const walk = underWay.find((errand) => errand.lead === lead)?.walk ?? UNCLAIMED_WALK
    const isBuilding = typeof lead === 'string'
    const rounds = roundsToWalk(walk) + Number(isBuilding) + roundsToWalk(town.walk(lead, MIDDLE))
    const chance = isBuilding && lead !== 'church' ? hidden / state.tokens.length : 1
    squares += chance * rounds ** 2
  }
  return Math.sqrt(squares)
}

export const theRitual = scenario({
  ...STANDARD_RULES,
  id: 'the-ritual',
  name: 'The Ritual',
  summary:
    'All Hallows Eve II. Six Heroes comb a town twice the size for three Artifacts, while Father Joseph holds the square.',
  goal: 'The Heroes must bring the Cross, the Book and the Amulet to Father Joseph, and keep him alive.',
  text: [
    'All eight boards are laid out, in two rings. Six Heroes start anywhere in the town square with 3 cards each. Father Joseph stands in its middle, at the Ritual Table. The Cross is in the Church, which has a Zombie on every square; the Book and the Amulet are under two of six Number tokens. Three dice give the other starting Zombies.',
    'Father Joseph never activates and cannot use Strength of Spirit. He can be attacked, healed, given Items and helped with cards, and the Table lets him win tied fights. Where a card speaks of his own turn, that is the whole Hero Turn.',
    'The Zombies have 21 figures and spawn every turn without a check. Every dead Hero rises as a Zombie Hero, and is replaced. An Artifact stays where its bearer died, for any Hero who is there or passes through.',
    'The Heroes win as soon as all three Artifacts are in Father Joseph’s space. The Zombies also win by killing him.',
  ].join('\n\n'),
  house:
    'The number of rounds, the seating and the extra cards, which stand in for an expansion. Artifacts take no Item slot and cannot be discarded. A dropped one is picked up without asking: by a Hero who stands on or crosses its space while active, and at once by Father Joseph. The first Hero player decides on Father Joseph’s Items. The Church is not Taken Over while the Cross is in it, nor is a building with a dropped Artifact.',
  seating: {
    2: { zombies: 1, heroes: [6] },
    3: { zombies: 1, heroes: [3, 3] },
    4: { zombies: 1, heroes: [2, 2, 2] },
    5: { zombies: 2, heroes: [2, 2, 2] },
    6: { zombies: 2, heroes: [2, 2, 1, 1] },
  },
  rounds: 18,
  deaths: 4,
  decks: 3,
  rings: 2,
  pool: 21,
  afterDeath: 'always',
  automaticSpawning: true,
  startingCards: 3,
  startsInSquare: true,
  teamPower: 'circle',
  setUp: setUpRitual,
  deployments: ritualDeployments,
  searches,
  progress: (state) => [
    `Artifacts found: ${artifactsFound(state)} of ${ARTIFACTS}`,
    `At the Table: ${artifactsOn(heroesAt(state, MIDDLE))}`,
  ],
  onHeroTurn({ state }) {
    ritualOf(state).used = false
  },
  beforeHeroTurnEnds: ({ actor }) => [openWindow({ seat: actor, moment: { when: 'last-call' } })],
  winsTies: (_, hero) => hero.id === 'joseph',
  shieldsFromTakeOver: (state, building) =>
    state.tokens.includes(building) ||
    (building === 'church' && ritualOf(state).crossInChurch) ||
    state.dropped.some(({ at }) => townOf(state).buildingAt(at)?.id === building),
  heroesWin: (state) =>
    artifactsOn(heroesAt(state, MIDDLE)) === ARTIFACTS ? 'The Ritual is complete.' : null,
  zombiesWin: ({ dead }) => (dead.includes('joseph') ? 'Father Joseph has fallen.' : null),
  mission,
  workLeft,
})
