import { listed } from '../../engine/phrases.ts'
import { distinct, sum } from '../../engine/piles.ts'
import { present, type Seat } from '../../engine/state.ts'
import { placeOf, tileById } from './board/map.ts'
import { GIFTS, type GiftId, KIT, type KitId, type ObjectId } from './data/kit.ts'
import { TILES } from './data/tiles.ts'
import { type GameState, HUMAN_SEAT, type TileId, type Warrior, type WarriorId } from './state.ts'
import { decision, type GameChoice, rated } from './steps.ts'
import type { TileKind } from './view.ts'
import { canEquip, equip, humans, nameOf, warriorById } from './warriors/roster.ts'
import { giftOnLine } from './warriors/stats.ts'

/** How much the bot likes to start with something. */
const APPEAL: Partial<Record<KitId, number>> = {
  courage: 5,
  protection: 4,
  ritual: 3,
  smite: 2,
  shield: 5,
  blunderbuss: 4,
  scepter: 3,
  armor: 2,
  hammer: 3,
}

export function appealOf(item: KitId): number {
  return APPEAL[item] ?? 1
}

/** No two of his Gifts may share a line. */
export function giftsOpenTo(redeemer: Warrior): GiftId[] {
  return (Object.keys(GIFTS) as GiftId[]).filter((gift) => !giftOnLine(redeemer, GIFTS[gift].line))
}

function kitChoice(state: GameState, human: Warrior, items: readonly KitId[]): GameChoice {
  return {
    id: [human.id, ...items].join('-'),
    label: `${nameOf(human)} takes ${listed(items.map((item) => KIT[item].name))}`,
    piece: human.id,
    intent: rated(sum(items.map(appealOf))),
    run: () => {
      for (const item of items) equip(state, human, item)
    },
  }
}

const SETTING_UP = { seat: () => HUMAN_SEAT, topic: 'rule/set-up', final: true }

/** The Human player gives a warrior one of these sets of Gifts, skills or Objects. */
export const chooseKit = decision<{ warrior: WarriorId; sets: KitId[][] }>('choose-kit', {
  ...SETTING_UP,
  ask: (state, { warrior }) => `What does ${nameOf(warriorById(state, warrior))} start with?`,
  choices: (state, { warrior, sets }) =>
    sets.map((set) => kitChoice(state, warriorById(state, warrior), set)),
})

/** The Human player gives any one unused Object to a warrior who can use it. */
export const chooseObject = decision<{ except: ObjectId[] }>('choose-object', {
  ...SETTING_UP,
  ask: () => 'Pick an Object, and who carries it.',
  choices: (state, { except }) =>
    distinct(state.objects)
      .filter((object) => !except.includes(object))
      .flatMap((object) =>
        humans(state)
          .filter((human) => canEquip(human, object))
          .map((human) => kitChoice(state, human, [object])),
      ),
})

export const chooseExtraGift = decision('choose-extra-gift', {
  ...SETTING_UP,
  ask: () => 'Pick one more Gift for the Redeemer.',
  choices: (state) => {
    const redeemer = warriorById(state, 'redeemer')
    return giftsOpenTo(redeemer).map((gift) => kitChoice(state, redeemer, [gift]))
  },
})

function arrangements(kinds: readonly TileKind[]): TileKind[][] {
  if (kinds.length === 0) return [[]]
  return distinct(kinds).flatMap((first) =>
    arrangements(kinds.toSpliced(kinds.indexOf(first), 1)).map((rest) => [first, ...rest]),
  )
}

/**
 * A seat shares out the kinds of some tiles that are on the board already, face up or down. Shuffle
 * face-down ones first: the bot keeps them as they lie, which is what makes its choice a secret.
 */
export const arrangeTiles = decision<{ seat: Seat; tiles: TileId[]; zone: string }>(
  'arrange-tiles',
  {
    seat: (_, { seat }) => seat,
    ask: (_, { zone }) => `Arrange the tiles of the ${zone}.`,
    topic: 'rule/set-up',
    secret: true,
    final: true,
    choices: (state, { tiles: ids, zone }) => {
      const tiles = ids.map((id) => tileById(state, id))
      return arrangements(tiles.map(({ kind }) => kind).sort()).map((kinds, index) => ({
        id: `arrange-${index + 1}`,
        label: kinds.map((kind, at) => `${TILES[kind].name} on tile ${ids[at]}`).join(', '),
        place: placeOf(present(ids[0], 'tile')),
        intent: rated(tiles.filter((tile, at) => tile.kind === kinds[at]).length),
        run: (turn) => {
          for (const [at, tile] of tiles.entries()) tile.kind = present(kinds[at], 'kind')
          turn.log(`The tiles of the ${zone} are arranged.`)
        },
      }))
    },
  },
)
