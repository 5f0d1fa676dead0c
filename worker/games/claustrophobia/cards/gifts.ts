import { heal, healLine, rollAgainstEach } from '../combat/damage.ts'
import { GIFTS, type GiftId } from '../data/kit.ts'
import { deed, isFresh, spendAttack } from '../phases/activation.ts'
import type { GameState, Warrior } from '../state.ts'
import type { GameChoice, GameTurn } from '../steps.ts'
import { addMark, humans, isCondemned, nameOf, warriorsOn } from '../warriors/roster.ts'
import { giftInForce, hasTalent } from '../warriors/stats.ts'
import { nobodyHasActed } from './advantages.ts'

const ANGER_HITS_ON = 4
const BLESSING_DRAINS = 2

/** These cost nothing and need no decision, so they work by themselves as his activation begins. */
const PASSIVE: Partial<Record<GiftId, (state: GameState, redeemer: Warrior) => void>> = {
  smite: () => {},
  slay: () => {},
  gather: (state) => state.effects.push('gather'),
  protection: (_, redeemer) => addMark(redeemer, 'protection'),
  precognition: (state) => state.effects.push('precognition'),
  consecration: (_, redeemer) => addMark(redeemer, 'consecration'),
  blessing: (state) => {
    state.threat = Math.max(0, state.threat - BLESSING_DRAINS)
  },
}

function announce(turn: GameTurn, redeemer: Warrior, gift: GiftId, target?: Warrior): void {
  addMark(redeemer, 'gift-used')
  turn.log(
    `${nameOf(redeemer)} invokes ${GIFTS[gift].name}${target ? ` for ${nameOf(target)}` : ''}.`,
    {
      piece: redeemer.id,
      topic: `gift/${gift}`,
    },
  )
}

export function invokePassiveGift(turn: GameTurn, warrior: Warrior): void {
  const gift = giftInForce(turn.state, warrior)
  const effect = gift && PASSIVE[gift]
  if (!effect) return
  announce(turn, warrior, gift)
  effect(turn.state, warrior)
}

export function giftChoices(state: GameState, redeemer: Warrior): GameChoice[] {
  const gift = giftInForce(state, redeemer)
  if (!gift || !isFresh(state, redeemer) || redeemer.marks.includes('gift-used')) return []

  const use = (run: (turn: GameTurn) => void, target?: Warrior): GameChoice =>
    deed(
      redeemer,
      {
        id: `gift-${gift}${target ? `-${target.id}` : ''}`,
        label: `${nameOf(redeemer)} invokes ${GIFTS[gift].name}${target ? ` for ${nameOf(target)}` : ''}`,
        ...(target ? { target: target.id } : {}),
        final: gift === 'anger',
      },
      { type: 'gift', warrior: redeemer, gift, target },
      (turn) => {
        if (!PASSIVE[gift]) announce(turn, redeemer, gift, target)
        run(turn)
      },
    )
  const wounded = warriorsOn(state, redeemer.tile, 'human').filter(({ lost }) => lost.length > 0)
  const enemies = warriorsOn(state, redeemer.tile, 'demon')

  switch (gift) {
    case 'courage':
      return state.warriors
        .filter(isCondemned)
        .map((ally) => use(() => addMark(ally, 'courage'), ally))
    case 'healing':
      return wounded
        .filter(isCondemned)
        .map((ally) => use((turn) => turn.next(heal({ warrior: ally.id })), ally))
    case 'anger': {
      const burn = (turn: GameTurn): void =>
        rollAgainstEach(turn, 'The aura', enemies, ANGER_HITS_ON, {
          cause: 'gift',
          by: redeemer.id,
        })
      return enemies.length > 0 ? [use(burn)] : []
    }
    case 'ritual': {
      const pray = (turn: GameTurn): void => {
        spendAttack(state, redeemer)
        turn.next(...wounded.map(({ id }) => heal({ warrior: id })))
      }
      return wounded.length > 0 ? [use(pray)] : []
    }
    // He may want to stand still and let another explore with it.
    case 'precognition':
      return [use(() => {})]
    default:
      return []
  }
}

const BOONS = { mvt: '+1 MVT', cbt: '+2 CBT' } as const

export function blessingChoices(state: GameState): GameChoice[] {
  const party = humans(state)
  const priest = party.find(
    (human) => !human.marks.includes('has-blessed') && hasTalent(state, human, 'blessed'),
  )
  if (!priest || !nobodyHasActed(state)) return []
  return party
    .filter((target) => target !== priest)
    .flatMap((target) =>
      (['mvt', 'cbt'] as const).map(
        (boon): GameChoice => ({
          id: `bless-${target.id}-${boon}`,
          label: `Bless ${nameOf(target)} with ${BOONS[boon]} (once a game)`,
          piece: priest.id,
          target: target.id,
          intent: { type: 'bless', target, boon },
          run: (turn) => {
            addMark(priest, 'has-blessed')
            addMark(target, `blessed-${boon}`)
            turn.log(`${nameOf(priest)} blesses ${nameOf(target)} with ${BOONS[boon]}.`, {
              piece: priest.id,
              target: target.id,
              topic: 'talent/blessed',
            })
            healLine(turn, target, target.die)
          },
        }),
      ),
    )
}
