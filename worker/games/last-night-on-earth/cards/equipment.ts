import { distinct } from '../../../engine/piles.ts'
import { present, type Seat } from '../../../engine/state.ts'
import { CARDS } from '../components/cards.ts'
import type { HeroCardId } from '../components/hero-deck.ts'
import { isActive } from '../effects.ts'
import { heal, woundHero } from '../fights/damage.ts'
import { fighterOf, fightOf, leadOf, outcomeOf, selectionsOf } from '../fights/dice.ts'
import { cancelFight, changeDice, rerollZombie, testForBreak } from '../fights/fight.ts'
import {
  heroOf,
  inPeril,
  pieceOf,
  rangeToNearest,
  zombieOf,
  zombiesAt,
  zombiesWithin,
  zombieWhere,
} from '../figures.ts'
import { drawHeroCards } from '../heroes/drawing.ts'
import { discardItem } from '../heroes/items.ts'
import { decision, type NightChoice, type NightTurn, worth } from '../kit.ts'
import { rulesOf } from '../scenario.ts'
import type { Aim, Night, Play } from '../state.ts'
import { placeId, type Space } from '../town/spaces.ts'
import { townOf } from '../town/town.ts'
import {
  atHeroes,
  CALLED_FOR,
  defineUse,
  OUTSIDE_FIGHTS,
  provided,
  UNTIMED,
  type Use,
  urgency,
} from '../uses.ts'
import { cancel, saysCancel, zombieCardsToCancel } from './cancelling.ts'
import { aDieCouldWin, aRerollCouldWin, freely, isLosing, sparingly } from './fight-advice.ts'
import { adviceToHeal, adviceToHoldOff, targetName, wounded } from './hero-events.ts'
import { cardOf, cardToAnswer } from './playing.ts'

interface Bonus extends Pick<Use, 'source' | 'title' | 'says' | 'resolve' | 'advice'> {
  aims?(state: Night): Aim[]
  repeatable?: true
}

/** Something that the fighter has, and may use once in a fight unless it says otherwise. */
function defineBonus(id: string, { aims, repeatable, resolve, ...bonus }: Bonus): void {
  defineUse(id, {
    ...bonus,
    when: ['fight'],
    aims(state, _, { by }) {
      const { hero, used } = fightOf(state)
      if (hero !== by || (used.includes(id) && !repeatable)) return []
      return aims?.(state) ?? provided(true)
    },
    resolve(turn, play) {
      fightOf(turn.state).used.push(id)
      resolve(turn, play)
    },
  })
}

function mayBreak(turn: NightTurn, { by }: Play, item: HeroCardId): void {
  turn.next(testForBreak({ hero: present(by, 'holder'), item }))
}

function spend(turn: NightTurn, { by }: Play, item: HeroCardId): void {
  discardItem(turn.state, heroOf(turn.state, by), item)
}

defineBonus('bat', {
  source: 'bat',
  repeatable: true,
  says: () => 'add a die',
  resolve(turn, play) {
    changeDice(turn, 'heroes', [], 1)
    mayBreak(turn, play, 'bat')
  },
  advice: (state) => (outcomeOf(state) === 'fended-off' ? 0.5 : freely('bat', aDieCouldWin(state))),
})

defineBonus('pitchfork', {
  source: 'pitchfork',
  aims: (state) => selectionsOf(fightOf(state).dice.heroes),
  says: (_, { faces = [] }) => `roll ${faces.join(', ')} again`,
  resolve(turn, play) {
    changeDice(turn, 'heroes', play.faces ?? [])
    mayBreak(turn, play, 'pitchfork')
  },
  advice: (state, { faces }) =>
    freely('pitchfork', aDieCouldWin(state) && faces?.length === fightOf(state).dice.heroes.length),
})

defineBonus('welding-torch', {
  source: 'welding-torch',
  repeatable: true,
  aims: (state) => distinct(fightOf(state).dice.heroes).map((face) => ({ faces: [face] })),
  says: (_, { faces }) => `roll the ${faces?.[0]} again`,
  resolve(turn, play) {
    changeDice(turn, 'heroes', play.faces ?? [])
    mayBreak(turn, play, 'welding-torch')
  },
  advice: (state, { faces }) =>
    freely(
      'welding-torch',
      aDieCouldWin(state) && faces?.[0] === Math.min(...fightOf(state).dice.heroes),
    ),
})

defineBonus('chainsaw', {
  source: 'chainsaw',
  says: () => 'add a die, and kill the Zombie if it is beaten',
  resolve: (turn) => changeDice(turn, 'heroes', [], 1),
  advice: (state) =>
    freely(
      'chainsaw',
      aDieCouldWin(state) || (outcomeOf(state) === 'fended-off' && !isActive(state, 'rotten')),
    ),
})

defineBonus('crowbar', {
  source: 'crowbar',
  aims(state) {
    const { heroes, zombies } = fightOf(state).dice
    return provided(Math.max(...heroes) === Math.max(...zombies) && leadOf(state) < 0)
  },
  says: () => 'win the tie',
  resolve: (turn, play) => mayBreak(turn, play, 'crowbar'),
  advice: () => freely('crowbar', true),
})

defineBonus('torch', {
  source: 'torch',
  says: () => 'discard it, and the Zombie rolls again',
  resolve(turn, play) {
    spend(turn, play, 'torch')
    rerollZombie(turn)
  },
  advice: (state) => sparingly(state, 'torch', aRerollCouldWin(state)),
})

defineBonus('extinguisher-stop', {
  source: 'extinguisher',
  says: () => 'discard it to call off the fight',
  resolve(turn, play) {
    spend(turn, play, 'extinguisher')
    cancelFight(turn)
  },
  advice: (state) => sparingly(state, 'cancel', isLosing(state)),
})

defineBonus('lucky', {
  source: 'sally',
  title: { name: 'luck', topic: 'hero/sally' },
  says: () => 'the Zombie rolls again',
  resolve: rerollZombie,
  advice: (state) => freely('lucky', aRerollCouldWin(state)),
})

defineUse('axe', {
  source: 'axe',
  when: ['answer'],
  aims(state, _, { by }) {
    const { fight } = state
    const play = cardToAnswer(state)
    return provided(
      fight &&
        fight.hero === by &&
        !fight.used.includes('axe') &&
        play &&
        CARDS[cardOf(play)].kind === 'Fight',
    )
  },
  says: saysCancel,
  resolve(turn, play) {
    fightOf(turn.state).used.push('axe')
    cancel(turn, play)
    mayBreak(turn, play, 'axe')
  },
  advice: (state) => urgency(inPeril(state, fighterOf(state)), 2),
})

const SPIRIT_CANCELS = 3

defineUse('spirit', {
  source: 'joseph',
  title: { name: 'Strength of Spirit', topic: 'hero/joseph' },
  when: ['answer', ...UNTIMED],
  aims: (state, moment, { by }) =>
    heroOf(state, by).rooted ? [] : zombieCardsToCancel(state, moment),
  says: (state, play) => `take a wound to try to ${saysCancel(state, play)}`,
  resolve(turn, play) {
    woundHero(turn, heroOf(turn.state, play.by))
    const die = turn.die()
    turn.log(`He rolls ${die}, needing ${SPIRIT_CANCELS}.`, { dice: [die] })
    if (die >= SPIRIT_CANCELS) cancel(turn, play)
  },
  advice: (state, { by }) => (inPeril(state, heroOf(state, by)) ? 0 : 0.5),
})

defineUse('first-aid', {
  source: 'first-aid',
  when: OUTSIDE_FIGHTS,
  aims: (state, _, { by }) =>
    atHeroes(
      wounded(state).filter(({ at }) => rangeToNearest(state, at, [heroOf(state, by)]) <= 1),
    ),
  says: (_, play) => `heal ${targetName(play)} fully`,
  resolve(turn, play) {
    const patient = heroOf(turn.state, play.hero)
    spend(turn, play, 'first-aid')
    heal(turn, patient, patient.wounds)
  },
  advice: (state, play, moment) => adviceToHeal(state, play, moment, 2),
})

defineUse('keys', {
  source: 'keys',
  when: ['between', 'move'],
  aims: (state, _, { by }) =>
    provided(state.activation?.hero === by && townOf(state).buildingAt(heroOf(state, by).at)),
  says: () => 'discard them to draw 2 cards',
  resolve(turn, play) {
    spend(turn, play, 'keys')
    drawHeroCards(turn, heroOf(turn.state, play.by), 2)
  },
  advice: (state) => (rulesOf(state).searchItems.includes('keys') ? 0 : CALLED_FOR),
})

function placeName(state: Night, { space }: Aim): string {
  return townOf(state).nameOf(present(space, 'space'))
}

defineUse('gasoline', {
  source: 'gasoline',
  when: ['move', 'overloaded'],
  aims(state, { hero }, { by }) {
    const { at } = heroOf(state, by)
    return hero === by ? [at, ...townOf(state).adjacent(at)].map((space) => ({ space })) : []
  },
  says: (state, play) => `spill it at ${placeName(state, play)}`,
  resolve(turn, play) {
    spend(turn, play, 'gasoline')
    turn.state.gas.push(present(play.space, 'space'))
  },
  advice: () => 0,
})

function tether(state: Night, at: Space): void {
  state.betsy = { at, fresh: true }
}

defineUse('betsy', {
  source: 'betsy',
  when: [...UNTIMED, 'move', 'overloaded'],
  // Listing every space here would crowd out all else, so the empty ones are a second step.
  aims: (state, { when, hero }, { by }) =>
    when === 'overloaded' && hero !== by
      ? []
      : [...distinct(state.zombies.map(({ at }) => at)).map((space) => ({ space })), {}],
  says: (state, play) =>
    play.space === undefined
      ? 'put her in a space without Zombies'
      : `put her at ${placeName(state, play)}`,
  resolve(turn, play) {
    spend(turn, play, 'betsy')
    if (play.space === undefined) turn.next(placeBetsy({ seat: play.seat }))
    else tether(turn.state, play.space)
  },
  advice(state, { space }, { when }) {
    if (space === undefined) return 0
    if (when === 'before-move') return adviceToHoldOff(state, space)
    return when === 'between' && zombiesAt(state, space).length > 1
      ? adviceToHoldOff(state, space)
      : 0
  },
})

const placeBetsy = decision<{ seat: Seat }>('place-betsy', {
  seat: (_, { seat }) => seat,
  ask: () => 'Where does Old Betsy stand?',
  topic: 'card/betsy',
  final: true,
  choices: (state) =>
    townOf(state).spaces.map((space) => ({
      id: `at-${placeId(space)}`,
      label: `Old Betsy stands at ${townOf(state).nameOf(space)}`,
      place: placeId(space),
      run: () => tether(state, space),
    })),
})

defineUse('extinguisher-push', {
  source: 'extinguisher',
  when: OUTSIDE_FIGHTS,
  aims: (state, _, { by }) => provided(zombiesWithin(state, heroOf(state, by).at, 1).length > 0),
  says: () => 'discard it to push back the Zombies nearby',
  resolve(turn, play) {
    const zombies = zombiesWithin(turn.state, heroOf(turn.state, play.by).at, 1)
    spend(turn, play, 'extinguisher')
    turn.next(...zombies.map(({ id }) => pushZombie({ seat: play.seat, zombie: id })))
  },
  advice(state, { by, seat }) {
    const cornered = zombiesAt(state, heroOf(state, by).at).length > 1
    return seat === state.actor && cornered ? CALLED_FOR : 0
  },
})

const pushZombie = decision<{ seat: Seat; zombie: number }>('push-zombie', {
  seat: (_, { seat }) => seat,
  ask: (state, { zombie }) => `Push ${zombieWhere(state, zombieOf(state, zombie))} one space.`,
  topic: 'card/extinguisher',
  final: true,
  choices(state, data) {
    const zombie = zombieOf(state, data.zombie)
    const town = townOf(state)
    return town.adjacent(zombie.at).map(
      (space): NightChoice => ({
        id: `to-${placeId(space)}`,
        label: `A Zombie is pushed to ${town.nameOf(space)}`,
        piece: pieceOf(zombie.id),
        place: placeId(space),
        intent: worth(rangeToNearest(state, space, state.heroes)),
        run() {
          zombie.at = space
        },
      }),
    )
  },
})
