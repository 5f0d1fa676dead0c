import { addStartTile, boxWithout } from '../../board/building.ts'
import { canStillExplore } from '../../board/exploring.ts'
import { distanceAt, tileName, tileOf, tilesOfKind } from '../../board/map.ts'
import { regionOf } from '../../board/prospects.ts'
import { addToken } from '../../board/tokens.ts'
import { resumeTrail, startTrail, trailProgress } from '../../board/trail.ts'
import { frontier, onTiles, trailShare } from '../../bot/destinations.ts'
import { NEVER } from '../../bot/warriors.ts'
import { drawAdvantages } from '../../cards/hands.ts'
import { demonsWin, humansWin } from '../../ending.ts'
import { type Guide, scenario } from '../../scenario.ts'
import { chooseObject } from '../../set-up-choices.ts'
import type { GameState } from '../../state.ts'
import { hasRoom, isHuman, isTrog, nameOf } from '../../warriors/roster.ts'
import {
  BREAK_OUT,
  babyOf,
  bearerOf,
  CAGE,
  cageOf,
  capture,
  capturesOn,
  chooseBearer,
  crawlHome,
  handOverActions,
  isCrying,
  type Own,
  offerCage,
  pickUpChoices,
  RECOVERY,
  SUCCEEDS_ON,
  takingTheCage,
  tryBreakOut,
  tryRecovery,
} from './cage.ts'

const TO_LAIR = 4
const TO_EXIT = 8
const BURDENED_MVT = 1

function babyNews(state: GameState<Own>): string {
  const baby = babyOf(state)
  if (!baby) return 'No baby is found yet'
  const where = tileName(tileOf(state, baby))
  if (!state.own.caged) return `The baby is free, in ${where}`
  const bearer = bearerOf(state)
  return `The baby is caged, ${bearer ? `and ${nameOf(bearer)} has it` : `on the floor of ${where}`}`
}

const guide: Guide<Own> = {
  progress: (state) =>
    0.65 * trailShare(state) * (babyOf(state) ? 1 : TO_LAIR / TO_EXIT) +
    (state.own.caged ? 0.25 : 0),
  destinations(state, warrior) {
    if (!isHuman(warrior)) return undefined
    const bearer = bearerOf(state)
    const baby = babyOf(state)
    if (!bearer) return [{ tile: cageOf(state).tile }]
    if (baby && !state.own.caged) {
      const helps = bearer.tile === baby.tile || tileOf(state, baby).kind !== 'lair'
      if (warrior === bearer || helps) return [{ tile: baby.tile }]
    }
    return state.trail ? frontier(state) : onTiles(tilesOfKind(state, 'exit'))
  },
  worth: (state, warrior) => (warrior === bearerOf(state) ? 1.3 : 1),
  rate(state, { intent }, usual) {
    if ((intent?.type !== 'move' && intent?.type !== 'explore') || usual <= 0) return usual
    const { warrior } = intent
    const bearer = bearerOf(state)
    if (!bearer || warrior === bearer || !isHuman(warrior)) return usual
    // The escort keeps within a step of the cage, unless it is in the bearer's way.
    const leash = regionOf(state, bearer.tile)
    const now = distanceAt(leash, warrior.tile)
    const then = intent.type === 'move' ? distanceAt(leash, intent.to.id) : now + 1
    const strays = then > Math.max(1, now) && hasRoom(state, tileOf(state, warrior), 'human')
    return strays ? NEVER : usual
  },
}

export const animalExperimentation = scenario<Own>({
  id: 'animal-experimentation',
  name: 'Animal Experimentation',
  summary: 'Steal a newborn troglodyte from its lair, and carry it out past its frantic kin.',
  box: 'de-profundis',
  goal: 'The Humans must cage a baby troglodyte in the Lair, and carry it to the Exit.',
  text:
    'The Human player picks two Objects, and who carries the cage. The Humans start in the ' +
    'Pentacle Room. The pile has every other tile but the Lairs and the Exit. Any result but the ' +
    'Humans’ goal is a win for the Demon player.',
  rules: {
    trail: {
      name: 'Finding the Lair and the Exit',
      text: `Tile ${TO_LAIR} of the trail is the Lair. The trail goes on from there, and its tile ${TO_EXIT} is the Exit.`,
    },
    'nothing-lost': {
      name: 'Nothing Lost',
      text: 'Each Stash that is found gives the Human player an Advantage.',
    },
    cage: {
      name: 'Capturing a Baby',
      text:
        'The bearer of the cage captures the baby by entering the Lair, which ends his move. With ' +
        `the baby inside, the cage limits its bearer to ${BURDENED_MVT} MVT. At the end of his move ` +
        'he may hand it to a Human on his tile, who may still move. If he dies it falls, and any ' +
        'Human there may pick it up, then or later. The baby takes no room and blocks nobody.',
      house:
        'The limit beats every bonus. An empty cage is handed over in the same way. Picking it up ' +
        'is free, as it falls or in any Human Action Phase. Entering captures only if the baby is at home.',
    },
    'break-out': {
      name: 'The baby breaks out',
      text:
        'While the baby is caged outside the Lair, all troglodytes are Frantic. If a demonic ' +
        `warrior is on its tile as a Threat Phase ends, it breaks out on a roll of ${SUCCEEDS_ON} or more: ` +
        '+1 for each troglodyte or Hellhound there, +2 for a Demon, and −1 for each Human. Once ' +
        'free, it crawls one tile towards the Lair in each Demon Action Phase, and stays there. ' +
        'It never fights and cannot be harmed.',
      house:
        'It also rolls in a dropped cage. It crawls as the phase begins, by a shortest way, and ' +
        'takes no notice of holes or of what tiles do.',
    },
    recovery: {
      name: 'Recovering the Baby',
      text:
        'As a Human Action Phase ends, a bearer on the free baby’s tile catches it. If demonic ' +
        `warriors are there, that takes a roll of ${SUCCEEDS_ON} or more: +1 for each Human there, −1 for ` +
        'each troglodyte or Hellhound, and −2 for a Demon.',
      house: 'A bearer who is in the Lair already catches the baby in this way too.',
    },
  },
  sightings: [CAGE, BREAK_OUT, RECOVERY],
  orderKinds: [takingTheCage],
  tokens: {
    cage: { name: 'Cage', icon: 'cage', topic: CAGE },
    baby: { name: 'Baby troglodyte', icon: 'baby', topic: BREAK_OUT },
  },

  humans: [
    { kind: 'redeemer', kit: ['smite'] },
    { kind: 'brute' },
    { kind: 'brute' },
    { kind: 'blade' },
  ],
  advantages: 2,
  threat: 4,
  demons: ['demon-of-destruction', 'demon-of-destruction'],
  own: () => ({ caged: false }),
  setUp(turn) {
    const { state } = turn
    const box = boxWithout(state, ['lair-T', 'lair-X', 'exit-X', 'pentacle-X'])
    state.piles.main = turn.shuffle('tiles', box)
    addToken(state, 'cage', addStartTile(state, 'pentacle').id)
    startTrail(state, TO_LAIR, 'lair-X')
    turn.next(chooseObject({ except: [] }), chooseObject({ except: [] }), chooseBearer())
  },

  onLaid(turn, tile) {
    if (tile.kind === 'stash') drawAdvantages(turn, 1)
    if (tile.kind !== 'lair') return
    addToken(turn.state, 'baby', tile.id)
    resumeTrail(turn, tile, { value: TO_LAIR + 1, last: TO_EXIT, goal: 'exit-X' })
  },
  eventful: capturesOn,
  onEnter(turn, warrior, tile) {
    if (capturesOn(turn.state, warrior, tile)) capture(turn, warrior)
  },
  stats(state, warrior, stats) {
    if (state.own.caged && cageOf(state).carrier === warrior.id) {
      stats.mvt = Math.min(stats.mvt, BURDENED_MVT)
    }
  },
  hasTalent: (state, warrior, talent, usual) =>
    usual || (talent === 'frantic' && isTrog(warrior) && isCrying(state)),
  onKill(turn, _victim, _blow, dropped) {
    if (dropped.length > 0) turn.next(offerCage())
  },
  actions: handOverActions,
  amend: (state, moment, choices) =>
    moment === 'human-action' ? [...pickUpChoices(state), ...choices] : choices,
  onPhaseStart(turn, phase) {
    if (phase === 'demon-action') crawlHome(turn)
  },
  onPhaseEnd(turn, phase) {
    if (phase === 'human-action') tryRecovery(turn)
    if (phase === 'threat') tryBreakOut(turn)
  },

  verdict(state) {
    const bearer = state.own.caged ? bearerOf(state) : undefined
    if (bearer && tileOf(state, bearer).kind === 'exit')
      return humansWin('they have their specimen')
    return state.trail && !canStillExplore(state) ? demonsWin('the tunnels lead nowhere') : null
  },
  progress: (state) => [
    ...trailProgress(state, babyOf(state) ? 'the Exit' : 'the Lair'),
    babyNews(state),
  ],
  guide,
})
