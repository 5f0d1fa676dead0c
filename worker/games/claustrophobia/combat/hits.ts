import type { OrderKind } from '../../../engine/orders.ts'
import { bestBy } from '../../../engine/preference.ts'
import { present } from '../../../engine/state.ts'
import type { StepMaker } from '../../../engine/steps.ts'
import { actsAs, tileOf } from '../board/map.ts'
import { carriedBy, isCarrier } from '../board/tokens.ts'
import { demonicBodyguards, humanBodyguards, losingTrogs } from '../order-kinds.ts'
import { rulesOf } from '../scenario.ts'
import { type Blow, DEMON_SEAT, type GameState, SEATS, type Warrior } from '../state.ts'
import { decision, type GameChoice, type GameTurn, step } from '../steps.ts'
import type { Team } from '../view.ts'
import { isHuman, isTrog, nameOf, rankOf, teamOf, warriorsOn, wields } from '../warriors/roster.ts'
import { hasTalent, isRooted } from '../warriors/stats.ts'
import { groupOf, membersOf } from './attacks.ts'
import { hit, kill, woundsPerHit } from './damage.ts'

const ARMOR_SAVES_ON = 5

/** One hit of an attack, on its way to a target. */
interface Strike {
  group: string
  blow: Blow
}

function isHungry(state: GameState, warrior: Warrior): boolean {
  return actsAs(state, tileOf(state, warrior), 'hungry')
}

/** The troglodytes that may be the one to die, without any that is just like another. */
function casualtiesOf(state: GameState, group: string): Warrior[] {
  const members = membersOf(state, group)
  const unlike = new Map<string, Warrior>()
  for (const trog of rulesOf(state).casualties?.(state, members) ?? members) {
    const likeness = [...trog.marks, ...carriedBy(state, trog).map(({ kind }) => kind)].join()
    if (!unlike.has(likeness)) unlike.set(likeness, trog)
  }
  return [...unlike.values()]
}

const loseTrog = decision<Strike>('lose-trog', {
  seat: () => DEMON_SEAT,
  ask: () => 'Which troglodyte dies?',
  topic: 'warrior/trog',
  final: true,
  order: {
    kind: losingTrogs,
    decide: (policy, { state, data }) => {
      const trog = bestBy(
        casualtiesOf(state, data.group),
        (trog) => (isCarrier(state, trog) ? 0 : 1),
        (trog) => (isRooted(state, trog) === (policy === 'keep-movers') ? 1 : 0),
      )
      return `lose-${trog?.id}`
    },
  },
  choices: (state, { group, blow }) =>
    casualtiesOf(state, group).map((trog) => ({
      id: `lose-${trog.id}`,
      label: `Give up ${nameOf(trog)}`,
      piece: trog.id,
      run: (turn) => kill(turn, trog, blow),
    })),
})

const cullGroup = step<Strike>('cull-group', (turn, strike) => {
  if (casualtiesOf(turn.state, strike.group).length > 0) turn.next(loseTrog(strike))
})

function armorHolds(turn: GameTurn, victim: Warrior): boolean {
  if (!wields(victim, 'armor')) return false
  const die = turn.die()
  const holds = die >= ARMOR_SAVES_ON
  turn.log(
    `The armor of ${nameOf(victim)} ${holds ? 'holds' : 'gives way'}: ${die} against ${ARMOR_SAVES_ON}.`,
    {
      dice: [die],
      piece: victim.id,
      topic: 'object/armor',
    },
  )
  return holds
}

function strikeHome(turn: GameTurn, victim: Warrior, blow: Blow): void {
  const { state } = turn
  if (armorHolds(turn, victim)) return
  const doubled = isHungry(state, victim)
  if (doubled) turn.log('The Hungry Tunnel doubles the hit.', { topic: 'tile/hungry' })
  if (victim.kind !== 'trog') {
    turn.next(hit({ target: victim.id, blow, doubled }))
    return
  }
  const group = groupOf(state, victim)
  turn.next(cullGroup({ group, blow }))
  if (doubled) turn.next(cullGroup({ group, blow: { ...blow } }))
}

function targetOf(state: GameState, { group }: Strike): Warrior {
  return present(membersOf(state, group)[0], 'target')
}

/** One warrior for each target that could take the hit instead. */
function guardsAgainst(state: GameState, strike: Strike): Warrior[] {
  const target = targetOf(state, strike)
  if (rankOf(target) === 'thing') return []
  const guards = new Map<string, Warrior>()
  for (const ally of warriorsOn(state, target.tile, teamOf(target))) {
    if (ally.id === strike.blow.by || !hasTalent(state, ally, 'bodyguard')) continue
    guards.set(groupOf(state, ally), ally)
  }
  guards.delete(strike.group)
  return [...guards.values()]
}

function wouldKill(state: GameState, victim: Warrior, blow: Blow): boolean {
  const wounds = isHuman(victim) ? 1 : woundsPerHit(state, victim, blow)
  return wounds * (isHungry(state, victim) ? 2 : 1) >= victim.health
}

type Instinct = (state: GameState, policy: string, guard: Warrior, strike: Strike) => boolean

function guarding(name: string, team: Team, kind: OrderKind, willing: Instinct): StepMaker<Strike> {
  return decision<Strike>(name, {
    seat: () => SEATS[team],
    ask: (state, strike) => `${nameOf(targetOf(state, strike))} is hit. Does a Bodyguard step in?`,
    topic: 'talent/bodyguard',
    final: true,
    order: {
      kind,
      decide: (policy, { state, data }) => {
        const volunteers = guardsAgainst(state, data).filter(
          (guard) =>
            policy === 'always' || (policy !== 'never' && willing(state, policy, guard, data)),
        )
        const guard = bestBy(volunteers, ({ health }) => health)
        return guard ? `guard-${guard.id}` : 'no-guard'
      },
    },
    choices: (state, strike): GameChoice[] => {
      const target = targetOf(state, strike)
      return [
        ...guardsAgainst(state, strike).map((guard) => ({
          id: `guard-${guard.id}`,
          label: `${nameOf(guard)} takes the hit for ${nameOf(target)}`,
          piece: guard.id,
          run: (turn: GameTurn) => {
            turn.saw('talent/bodyguard')
            strikeHome(turn, guard, strike.blow)
          },
        })),
        {
          id: 'no-guard',
          label: `${nameOf(target)} takes the hit`,
          piece: target.id,
          pass: true,
          run: (turn) => strikeHome(turn, target, strike.blow),
        },
      ]
    },
  })
}

const guardHuman = guarding(
  'guard-human',
  'human',
  humanBodyguards,
  (state, policy, guard, strike) => {
    const target = targetOf(state, strike)
    const savesLife = wouldKill(state, target, strike.blow) && !wouldKill(state, guard, strike.blow)
    if (policy === 'save-lives') return savesLife
    const precious = target.kind === 'redeemer' || isCarrier(state, target)
    return guard.health > target.health || (precious && savesLife)
  },
)

const guardMonster = guarding(
  'guard-monster',
  'demon',
  demonicBodyguards,
  (state, _, guard, strike) => {
    if (isTrog(guard)) return rankOf(targetOf(state, strike)) === 'demon'
    const carrierAtRisk = casualtiesOf(state, strike.group).every((one) => isCarrier(state, one))
    return carrierAtRisk && !wouldKill(state, guard, strike.blow)
  },
)

/** The hits of an attack land one by one. Those left over when the target is gone are lost. */
export const landHits = step<Strike & { hits: number }>(
  'land-hits',
  (turn, { group, blow, hits }) => {
    const { state } = turn
    const [target] = membersOf(state, group)
    if (!target) return
    const strike = { group, blow: { ...blow } }
    if (guardsAgainst(state, strike).length === 0) strikeHome(turn, target, strike.blow)
    else turn.next(isHuman(target) ? guardHuman(strike) : guardMonster(strike))
    if (hits > 1) turn.next(landHits({ group, blow, hits: hits - 1 }))
  },
)
