import { removeFrom } from '../../../engine/piles.ts'
import { type Frame, present, type Seat } from '../../../engine/state.ts'
import { CARDS, type CardId, cardName, cardTopic, isCard, isHeroCard } from '../components/cards.ts'
import { heroName } from '../components/heroes.ts'
import { discard } from '../effects.ts'
import { livingHero, mayUse, pieceOf, standingZombie, usable } from '../figures.ts'
import { type NightChoice, type NightTurn, step } from '../kit.ts'
import { rulesOf } from '../scenario.ts'
import { handOf, heroesShareTheTurn, otherSide, sideOf, teamName } from '../seats.ts'
import type { Night, Play } from '../state.ts'
import { placeId } from '../town/spaces.ts'
import { townOf } from '../town/town.ts'
import { collectPlays, definitionOf, type Moment } from '../uses.ts'
import { windowsFor } from './windows.ts'

/** What a seat could do with things that everyone can see. */
export function openPlays(state: Night, seat: Seat, moment: Moment): Play[] {
  if (sideOf(state, seat) === 'zombies') return []
  const plays: Play[] = []
  for (const card of state.rescued) collectPlays(plays, state, card, moment, { seat })
  for (const hero of state.heroes) {
    if (hero.seat !== seat) continue
    const user = { seat, by: hero.id }
    collectPlays(plays, state, hero.id, moment, user)
    for (const item of hero.items) {
      if (mayUse(hero, item)) collectPlays(plays, state, item.card, moment, user)
    }
  }
  // An absent team-mate's standing orders never spend what the whole team shares.
  const { teamPower } = rulesOf(state)
  if (teamPower && (seat === state.actor || moment.when === 'between')) {
    collectPlays(plays, state, teamPower, moment, { seat })
  }
  return plays
}

function playsFor(state: Night, seat: Seat, moment: Moment): Play[] {
  const cards = moment.when === 'drawn' ? state.drawn : handOf(state, seat)
  const plays: Play[] = []
  for (const card of cards) collectPlays(plays, state, card, moment, { seat })
  return plays.concat(openPlays(state, seat, moment))
}

export function cardOf(play: Play): CardId {
  const { source } = definitionOf(play)
  return present(isCard(source) ? source : null, 'card')
}

function titleOf(play: Play): { name: string; topic: string } {
  return (
    definitionOf(play).title ?? { name: cardName(cardOf(play)), topic: cardTopic(cardOf(play)) }
  )
}

function idOf(state: Night, play: Play): string {
  const { use, by, hero, partner, zombie, space, building, item, effect, faces, seat } = play
  const shared = !by && sideOf(state, seat) === 'heroes' && heroesShareTheTurn(state)
  let id = use
  if (by) id += `-${by}`
  if (hero && hero !== by) id += `-${hero}`
  if (partner) id += `-${partner}`
  if (zombie) id += `-${pieceOf(zombie)}`
  if (space !== undefined) id += `-${placeId(space)}`
  if (building) id += `-${building}`
  if (item) id += `-${item}`
  if (effect) id += `-${effect}`
  if (faces) id += `-${faces.join('').replaceAll('-', 'm')}`
  return shared ? `${id}-s${seat}` : id
}

function pointedAt(
  state: Night,
  { hero, zombie, space, building }: Play,
): { target?: string; place?: string } {
  if (hero) return { target: hero }
  if (zombie) return { target: pieceOf(zombie) }
  const square = building ? townOf(state).squaresOf(building)[0] : space
  return square === undefined ? {} : { place: placeId(square) }
}

function labelOf(state: Night, play: Play): string {
  const owner = play.by ? `${heroName(play.by)}’s ` : ''
  return `${owner}${titleOf(play).name}: ${definitionOf(play).says(state, play)}`
}

function choiceFor(state: Night, play: Play, moment: Moment, run: NightChoice['run']): NightChoice {
  const { source, title } = definitionOf(play)
  const { target, place } = pointedAt(state, play)
  const choice: NightChoice = {
    id: idOf(state, play),
    label: labelOf(state, play),
    final: true,
    intent: { kind: 'play', play, moment },
    run,
  }
  if (title) choice.piece = play.by ?? source
  else choice.card = play.by ? `${play.by}-${source}` : source
  if (target) choice.target = target
  if (place) choice.place = place
  return choice
}

/** The seat's cards, Items and abilities as choices. `afterwards` runs once one has resolved. */
export function playChoices(
  state: Night,
  seat: Seat,
  moment: Moment,
  afterwards: (turn: NightTurn) => void,
): NightChoice[] {
  return playsFor(state, seat, moment).map((play) =>
    choiceFor(state, play, moment, (turn) => {
      begin(turn, play, moment)
      afterwards(turn)
    }),
  )
}

/** For a decision that comes round again after each card. */
export function thenAgain(frame: Frame): (turn: NightTurn) => void {
  return (turn) => turn.next(frame)
}

function begin(turn: NightTurn, play: Play, moment: Moment): void {
  const { state } = turn
  const use = definitionOf(play)
  const { name, topic } = titleOf(play)
  const detail = { topic, ...pointedAt(state, play) }
  turn.saw(`use/${play.use}`)
  if (play.by || use.title) {
    turn.log(`${labelOf(state, play)}.`, detail)
    const holder = livingHero(state, play.by)
    const item = holder && isHeroCard(use.source) ? usable(holder, use.source) : undefined
    if (item) item.usedBy = play.by
    use.resolve(turn, play)
    return
  }
  const card = cardOf(play)
  const piles = moment.when === 'drawn' ? [state.drawn] : [handOf(state, play.seat), state.rescued]
  piles.some((pile) => removeFrom(pile, card))
  turn.log(`${teamName(state, play.seat)} play ${name}: ${use.says(state, play)}.`, detail)
  if (use.waitsForHeroTurn && moment.when === 'closing') state.declared.push(play)
  else turn.next(announceCard(play))
}

/** The card that may be answered now, unless something has cancelled it. */
export function cardToAnswer(state: Night): Play | undefined {
  const play = state.playing.at(-1)
  return play?.cancelled ? undefined : play
}

export const announceCard = step<Play>('announce-card', (turn, play) => {
  const { state } = turn
  const card = cardOf(play)
  state.playing.push(play)
  if (state.fight && CARDS[card].kind === 'Fight') state.fight.used.push('fight-card')
  const answerable = !isHeroCard(card) || card === 'faith' || CARDS[card].kind === 'Townsfolk'
  const opponents = otherSide(sideOf(state, play.seat))
  if (answerable) turn.next(...windowsFor(state, opponents, { when: 'answer' }))
  turn.next(resolveCard())
})

function hasLostItsAim(state: Night, play: Play): boolean {
  return Boolean(
    (definitionOf(play).needsFight && !state.fight) ||
      (play.hero && !livingHero(state, play.hero)) ||
      (play.zombie && !standingZombie(state, play.zombie)),
  )
}

const resolveCard = step('resolve-card', (turn) => {
  const { state } = turn
  const play = present(state.playing.pop(), 'card being played')
  const card = cardOf(play)
  if (play.cancelled !== 'out-of-the-game') discard(state, card)
  if (play.cancelled) return
  if (hasLostItsAim(state, play)) turn.log(`${cardName(card)} comes too late.`)
  else definitionOf(play).resolve(turn, play)
})
