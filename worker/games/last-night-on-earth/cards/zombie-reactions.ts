import { present, type Seat } from '../../../engine/state.ts'
import { CARDS, cardName } from '../components/cards.ts'
import { heroName } from '../components/heroes.ts'
import type { ZombieCardId } from '../components/zombie-deck.ts'
import { addEffect, isUnder } from '../effects.ts'
import { threatenWound } from '../fights/damage.ts'
import { fighterOf, fightOf, leadOf, outcomeOf, selectionsOf, winsTies } from '../fights/dice.ts'
import { cancelFight, changeDice, nudgeDie, testForBreak } from '../fights/fight.ts'
import { readiness } from '../fights/pairing.ts'
import {
  hasKeyword,
  healthLeft,
  heroesAt,
  heroOf,
  holds,
  holdsArtifact,
  inPeril,
  livingHero,
  zombiesAt,
  zombiesWithin,
} from '../figures.ts'
import { loseWeapon } from '../heroes/items.ts'
import { activationOf, endMove, rollToMove } from '../heroes/movement.ts'
import { decision } from '../kit.ts'
import { byMerit, ORDERS } from '../orders.ts'
import { captainOf } from '../seats.ts'
import type { Aim, Night, Play } from '../state.ts'
import type { Space } from '../town/spaces.ts'
import { townOf } from '../town/town.ts'
import {
  CALLED_FOR,
  defineUse,
  HELPFUL,
  type Moment,
  provided,
  type Use,
  urgency,
} from '../uses.ts'
import { cancel, saysCancel } from './cancelling.ts'
import { targetName } from './hero-events.ts'
import { cardOf, cardToAnswer } from './playing.ts'

interface FightCard extends Pick<Use, 'says' | 'resolve'> {
  aims?(state: Night): Aim[]
  couldWin(state: Night, play: Play): boolean
}

function defineFightCard(
  card: ZombieCardId,
  rank: number,
  { aims, couldWin, ...use }: FightCard,
): void {
  defineUse(card, {
    ...use,
    source: card,
    when: ['fight'],
    needsFight: true,
    aims: (state) =>
      fightOf(state).used.includes('fight-card') ? [] : (aims?.(state) ?? provided(true)),
    advice(state, play) {
      const outcome = outcomeOf(state)
      if (outcome === 'lost' || !couldWin(state, play)) return 0
      const hero = fighterOf(state)
      return urgency(outcome !== 'fended-off' || inPeril(state, hero) || hero.rooted, rank)
    },
  })
}

defineFightCard('brains', 3, {
  says: () => 'the Zombie’s best die goes up by 1',
  resolve: (turn) => nudgeDie(turn, 'zombies', Math.max(...fightOf(turn.state).dice.zombies), 1),
  couldWin: (state) => leadOf(state) === 0,
})

defineFightCard('urgh', 2, {
  says: () => 'the Zombie adds 2 dice',
  resolve: (turn) => changeDice(turn, 'zombies', [], 2),
  couldWin: (state) =>
    Math.max(...fightOf(state).dice.heroes) <= (winsTies(state, fighterOf(state)) ? 5 : 6),
})

defineFightCard('hate', 1, {
  aims: (state) => selectionsOf(fightOf(state).dice.heroes),
  says: (_, { faces = [] }) => `the Hero rolls ${faces.join(', ')} again`,
  resolve: (turn, { faces = [] }) => changeDice(turn, 'heroes', faces),
  couldWin(state, { faces = [] }) {
    const { heroes } = fightOf(state).dice
    const needed = Math.max(...heroes) - leadOf(state)
    return (
      faces.every((face) => face >= needed) &&
      faces.length === heroes.filter((face) => face >= needed).length
    )
  },
})

function atTheHero(_: Night, { hero }: Moment): Aim[] {
  return [{ hero }]
}

function atTheItem(state: Night, { hero, item }: Moment): Aim[] {
  return item && holds(heroOf(state, hero), item) ? [{ hero, item }] : []
}

function itemOf({ hero, item }: Play): {
  hero: NonNullable<Aim['hero']>
  item: NonNullable<Aim['item']>
} {
  return { hero: present(hero, 'Hero'), item: present(item, 'Item') }
}

defineUse('resilient', {
  source: 'resilient',
  when: ['gun-kill'],
  aims: atTheItem,
  says: (_, play) => `${targetName(play)} loses the ${cardName(itemOf(play).item)}`,
  resolve: (turn, play) => turn.next(loseWeapon(itemOf(play))),
  advice: () => CALLED_FOR,
})

defineUse('loss-of-faith-break', {
  source: 'loss-of-faith',
  when: ['unbroken'],
  aims: atTheItem,
  says: (_, play) => `test the ${cardName(itemOf(play).item)} again`,
  resolve: (turn, play) => turn.next(testForBreak(itemOf(play))),
  advice: (state, { hero }) => urgency(inPeril(state, heroOf(state, hero))),
})

defineUse('loss-of-faith', {
  source: 'loss-of-faith',
  when: ['answer', 'fight', 'closing'],
  waitsForHeroTurn: true,
  aims(state, { when }) {
    if (when === 'answer') return provided(cardToAnswer(state)?.use === 'faith')
    return state.effects
      .filter(({ card, until }) => card === 'faith' && until === 'cancelled')
      .map(({ id }) => ({ effect: id }))
  },
  says: saysCancel,
  resolve: cancel,
  advice(state, _, { when }) {
    if (when !== 'answer') return urgency(when === 'closing')
    const hero = livingHero(state, cardToAnswer(state)?.hero)
    return urgency(hero && hasKeyword(state, hero, 'Holy'))
  },
})

const UNMASKS = 4

defineUse('hes-a-zombie-cancel', {
  source: 'hes-a-zombie',
  when: ['answer'],
  aims(state) {
    const play = cardToAnswer(state)
    return provided(play && CARDS[cardOf(play)].kind === 'Townsfolk')
  },
  says: (state, play) => `try to ${saysCancel(state, play)}`,
  resolve(turn, play) {
    const die = turn.die()
    turn.log(`They roll ${die}, needing ${UNMASKS}.`, { dice: [die] })
    if (die >= UNMASKS) cancel(turn, play, 'out-of-the-game')
  },
  advice: () => CALLED_FOR,
})

defineUse('strange', {
  source: 'strange',
  when: ['wounded'],
  aims: (state, { hero }) => (hero && !isUnder(state, 'strange', hero) ? [{ hero }] : []),
  says: (_, play) => `${targetName(play)} is infected`,
  resolve: ({ state }, { hero }) => addEffect(state, 'strange', 'cancelled', { hero }),
  advice: (state, { hero }) => urgency(healthLeft(heroOf(state, hero)) >= 2),
})

defineUse('trip', {
  source: 'trip',
  when: ['rolled'],
  aims: atTheHero,
  says: (_, play) => `${targetName(play)} rolls again`,
  resolve: rollToMove,
  advice(state, play) {
    const hero = heroOf(state, play.hero)
    const { die } = activationOf(state)
    const running =
      !townOf(state).buildingAt(hero.at) ||
      holdsArtifact(hero) ||
      zombiesAt(state, hero.at).length > 0
    if (die >= 5 && running) return CALLED_FOR
    return die >= 4 ? HELPFUL : 0
  },
})

defineUse('locked-door', {
  source: 'locked-door',
  when: ['door'],
  aims: atTheHero,
  says: (_, play) => `${targetName(play)} stops at the door`,
  resolve: ({ state }) => endMove(state),
  advice(state, play, { space }) {
    const hero = heroOf(state, play.hero)
    const beyond = townOf(state).buildingAt(present(space, 'doorway'))?.id
    const nearsPrize =
      beyond &&
      (state.tokens.includes(beyond) || (beyond === 'church' && state.ritual?.crossInChurch))
    return urgency(holdsArtifact(hero) || nearsPrize || zombiesWithin(state, hero.at, 1).length > 0)
  },
})

defineUse('sacrifice', {
  source: 'sacrifice',
  when: ['before-fight'],
  needsFight: true,
  aims: (state) => provided(heroesAt(state, fighterOf(state).at).length >= 2),
  says: () => 'a Hero takes a wound instead of this fight',
  resolve(turn, { seat }) {
    const { at } = fighterOf(turn.state)
    cancelFight(turn)
    turn.next(chooseMartyr({ at, seat }))
  },
  advice: (state) =>
    urgency(heroesAt(state, fighterOf(state).at).every((hero) => inPeril(state, hero))),
})

const chooseMartyr = decision<{ at: Space; seat: Seat }>('choose-martyr', {
  seat: (state) => captainOf(state, 'heroes'),
  ask: () => 'Who takes the wound?',
  topic: 'card/sacrifice',
  final: true,
  order: byMerit(ORDERS.volunteer),
  choices: (state, { at, seat }) =>
    heroesAt(state, at).map((hero) => ({
      id: hero.id,
      label: `${heroName(hero.id)} takes the wound`,
      target: hero.id,
      intent: readiness(state, hero),
      run: (turn) => turn.next(threatenWound({ hero: hero.id, seat, bitten: false })),
    })),
})
