import { listed } from '../../../engine/phrases.ts'
import type { Setup } from '../../../engine/scenario.ts'
import { present, type State } from '../../../engine/state.ts'
import type { AdventureId } from '../adventures/adventure.ts'
import { adventureOf, adventures } from '../adventures/index.ts'
import { dealDungeon } from '../dungeon/deck.ts'
import { layFirst } from '../dungeon/laying.ts'
import { NOWHERE } from '../dungeon/squares.ts'
import { arriveAt } from '../dungeon/stair.ts'
import { EVENT_IDS } from '../events/cards.ts'
import { type QuestTurn, step } from '../kit.ts'
import { ITEMS, TREASURE_IDS, type TreasureId } from '../magic/items.ts'
import { SPELL_DECKS, SPELL_IDS, SPELLS } from '../magic/spells.ts'
import { HAUL, scenarioNamed } from '../scenarios.ts'
import type { Item, Quest, Warrior } from '../state.ts'
import { nameOf } from '../warriors/party.ts'
import { HANDS, PROFILES, WARRIOR_IDS, type WarriorId } from '../warriors/profiles.ts'
import { powerPhase } from './phases.ts'

interface Deal {
  /** The adventure is drawn from these. */
  among: AdventureId[]
  newRooms: boolean
}

function rollAgainOnOne(turn: QuestTurn): number {
  const die = turn.die()
  return die === 1 ? turn.die() : die
}

function equipParty(turn: QuestTurn): void {
  const { state } = turn
  for (const warrior of state.warriors) {
    const die = rollAgainOnOne(turn)
    warrior.fullWounds = PROFILES[warrior.id].wounds + die
    warrior.wounds = warrior.fullWounds
    turn.log(`${nameOf(warrior)} has ${warrior.wounds} Wounds.`, { dice: [die], piece: warrior.id })
  }
  state.spells = SPELL_DECKS.flatMap((deck) => {
    const cards = SPELL_IDS.filter((id) => SPELLS[id].deck === deck)
    return turn.shuffle(`${deck}-spells`, cards).slice(0, 1)
  })
  state.tokens = rollAgainOnOne(turn)
  const spells = listed(state.spells.map((id) => SPELLS[id].name))
  turn.log(`Wizard knows ${spells}. Power Tokens: ${state.tokens}.`, {
    dice: [state.tokens],
    topic: 'rule/magic',
  })
}

const deal = step<Deal>('deal', (turn, { among, newRooms }) => {
  const { state } = turn
  state.adventure = present(turn.shuffle('adventure', among)[0], 'adventure')
  const { id, name, goal, room } = adventureOf(state)
  turn.log(`${name}. ${goal}`, { topic: `scenario/${id}` })
  equipParty(turn)
  state.events.cards = turn.shuffle('events', EVENT_IDS)
  state.treasure.cards = turn.shuffle(
    'treasure',
    TREASURE_IDS.flatMap((card) => Array<TreasureId>(ITEMS[card].copies ?? 1).fill(card)),
  )
  arriveAt(turn, layFirst(state, dealDungeon(turn, room, newRooms), 'upper'))
  turn.next(powerPhase())
})

function recruit(id: WarriorId, players: number, bandages: number): Warrior {
  const items: Item[] = PROFILES[id].kit.map((card) => ({ card, uses: 1 }))
  if (bandages > 0) items.push({ card: 'bandages', uses: bandages })
  return {
    id,
    seat: present(HANDS[players], 'player count').findIndex((hand) => hand.includes(id)),
    fate: 'here',
    at: NOWHERE,
    wounds: 0,
    fullWounds: 0,
    killGold: 0,
    foundGold: 0,
    items,
    dealt: 0,
    webbed: false,
    inPit: false,
    berserk: false,
    kills: 0,
    effects: [],
    feeds: null,
  }
}

export function setUp(base: State, { scenario, players, options }: Setup): Quest {
  const { adventure, newRooms = options.depths === true } = scenarioNamed(scenario)
  const among = adventure ? [adventure] : adventures().map(({ id }) => id)
  return {
    ...base,
    stack: [deal({ among, newRooms })],
    adventure: present(among[0], 'adventure'),
    monsterTables: options['monster-tables'] === true,
    phase: 'power',
    warriors: WARRIOR_IDS.map((id) => recruit(id, players, Number(options.bandages ?? 0))),
    order: [...WARRIOR_IDS],
    acting: null,
    march: null,
    resigned: [],
    powerRoll: 0,
    power: 0,
    tokens: 0,
    spells: [],
    sections: [],
    obstacles: [],
    rifts: [],
    poised: [],
    disturbed: [],
    spare: [],
    depths: null,
    monsters: [],
    numbered: 0,
    spoils: 0,
    haul: Number(options.treasure ?? HAUL.default),
    events: { cards: [], discards: [] },
    treasure: { cards: [], discards: [] },
    guardsMet: false,
    didTask: [],
    complete: false,
  }
}
