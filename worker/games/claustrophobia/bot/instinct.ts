import type { Instinct } from '../../../engine/game.ts'
import { rulesOf } from '../scenario.ts'
import { type GameState, HUMAN_SEAT, type Warrior } from '../state.ts'
import type { Intent } from '../steps.ts'
import { findWarrior } from '../warriors/roster.ts'
import { rateAdvantage, rateBlessing, rateDrawnTile, rateGift } from './human-cards.ts'
import { lookAhead } from './look-ahead.ts'
import { Outlook } from './outlook.ts'
import { humanProspects } from './prospects.ts'
import {
  rateCaveIn,
  rateEvent,
  rateHoundDie,
  rateSpawn,
  rateSquare,
  rateTeleport,
} from './threat.ts'
import { rateAttack, rateBelt, rateExplore, rateMove } from './warriors.ts'

/** Switching warriors ends an activation, so whatever the active one still wants comes first. */
const FINISH_FIRST = 100

function rateIntent(outlook: Outlook, intent: Intent): number {
  switch (intent.type) {
    case 'move':
      return rateMove(outlook, intent)
    case 'explore':
      return rateExplore(outlook, intent)
    case 'attack':
      return rateAttack(outlook, intent)
    case 'belt':
      return rateBelt(outlook, intent)
    case 'gift':
      return rateGift(outlook, intent)
    case 'bless':
      return rateBlessing(outlook, intent)
    case 'water':
      return intent.target.lost.length
    case 'advantage':
      return rateAdvantage(outlook, intent)
    case 'drawn-tile':
      return rateDrawnTile(outlook.state, intent.card)
    case 'event':
      return rateEvent(outlook, intent)
    case 'square':
      return rateSquare(outlook, intent)
    case 'hound-die':
      return rateHoundDie(outlook, intent)
    case 'spawn':
      return rateSpawn(outlook, intent)
    case 'cave-in':
      return rateCaveIn(outlook, intent)
    case 'teleport':
      return rateTeleport(outlook, intent)
    case 'rated':
      return intent.worth
  }
}

function actorOf(state: GameState, intent: Intent | undefined): Warrior | undefined {
  if (intent?.type === 'advantage' || intent?.type === 'event') {
    return findWarrior(state, intent.aim.piece ?? intent.aim.target)
  }
  return intent && 'warrior' in intent ? intent.warrior : undefined
}

export const instinct: Instinct<GameState, Intent> = {
  rate(state, _seat, choices) {
    const outlook = new Outlook(state)
    const { guide } = rulesOf(state)
    const active = state.activation?.warrior
    return choices.map((choice) => {
      const usual = choice.intent ? rateIntent(outlook, choice.intent) : 0
      const rating = guide.rate?.(state, choice, usual, outlook) ?? usual
      const continues = active !== undefined && actorOf(state, choice.intent)?.id === active
      return rating > 0 && continues ? rating + FINISH_FIRST : rating
    })
  },
  judge: (state, seat) => (seat === HUMAN_SEAT ? humanProspects(state) : 1 - humanProspects(state)),
  lookAhead: (state, _seat, rated) => lookAhead(state, rated),
}
