import type { Frame } from '../../../worker/engine/state.ts'
import { layBeyond, layFirst } from '../../../worker/games/warhammer-quest/dungeon/laying.ts'
import type { DungeonCard } from '../../../worker/games/warhammer-quest/dungeon/shapes.ts'
import { squareAt, squareId } from '../../../worker/games/warhammer-quest/dungeon/squares.ts'
import type { EventId } from '../../../worker/games/warhammer-quest/events/cards.ts'
import { eventAt } from '../../../worker/games/warhammer-quest/events/drawing.ts'
import { warhammerQuest } from '../../../worker/games/warhammer-quest/game.ts'
import type { Intent } from '../../../worker/games/warhammer-quest/kit.ts'
import { ITEMS, type ItemId } from '../../../worker/games/warhammer-quest/magic/items.ts'
import type { SpellId } from '../../../worker/games/warhammer-quest/magic/spells.ts'
import { giveOrders } from '../../../worker/games/warhammer-quest/march/orders.ts'
import { monstersAct } from '../../../worker/games/warhammer-quest/monsters/acting.ts'
import {
  BESTIARY,
  type MonsterKind,
} from '../../../worker/games/warhammer-quest/monsters/bestiary.ts'
import type { Quest } from '../../../worker/games/warhammer-quest/state.ts'
import { endOfTurn } from '../../../worker/games/warhammer-quest/turn/ending.ts'
import { powerPhase, warriorsPhase } from '../../../worker/games/warhammer-quest/turn/phases.ts'
import type { QuestView } from '../../../worker/games/warhammer-quest/view.ts'
import { activate } from '../../../worker/games/warhammer-quest/warriors/activation.ts'
import { warriorOf } from '../../../worker/games/warhammer-quest/warriors/party.ts'
import {
  PROFILES,
  type WarriorId,
} from '../../../worker/games/warhammer-quest/warriors/profiles.ts'
import { Sitting } from '../../support/sitting.ts'

export function square(id: string) {
  const [, section, column, row] = /^(\d+)([a-f])(\d)$/.exec(id)
  return squareAt(Number(section) - 1, { x: 'abcdef'.indexOf(column) - 2, y: Number(row) - 1 })
}

interface Plan {
  /** Laid in a line, and all entered. */
  laid?: DungeonCard[]
  /** The pile beyond the last. */
  ahead?: DungeonCard[]
  scenario?: string
  players?: number
  options?: Record<string, boolean>
}

/**
 * A set position. Every warrior has 10 Wounds and his own kit, and stands at the near end of the
 * first section. The Wizard has no spells.
 */
export class Delve extends Sitting<Quest, Intent, QuestView> {
  constructor(plan: Plan = {}) {
    const { laid = ['passageway', 'guard-room'], ahead = ['corner', 'tomb-chamber'] } = plan
    const { options = {} } = plan
    super(warhammerQuest, plan.scenario ?? 'exorcism', { players: plan.players ?? 1, options })
    const { state } = this
    Object.assign(state, { sections: [], obstacles: [], disturbed: [], poised: [], monsters: [] })
    Object.assign(state, { spells: [], tokens: 0, power: 0, spoils: 0, numbered: 0, round: 1 })
    Object.assign(state, { acting: null, march: null, stack: [giveOrders()] })
    layFirst(state, { cards: [...laid, ...ahead], suspects: ahead.length }, 'upper')
    for (let section = 0; section < laid.length - 1; section++)
      layBeyond(state, { section, exit: 0 })
    for (const section of state.sections) {
      section.entered = true
      section.cameFrom = section.parent
    }
    for (const warrior of state.warriors) {
      const items = PROFILES[warrior.id].kit.map((card) => ({ card, uses: 1 }))
      Object.assign(warrior, { wounds: 10, fullWounds: 10, items, effects: [], dealt: 0 })
      Object.assign(warrior, { webbed: false, inPit: false, killGold: 0, foundGold: 0 })
    }
    this.gather(1)
    this.events = []
  }

  warrior(id: WarriorId) {
    return warriorOf(this.state, id)
  }

  /** The Barbarian's, the Elf's, the Wizard's and the Dwarf's. */
  wounds() {
    return this.state.warriors.map(({ wounds }) => wounds)
  }

  places() {
    return this.state.warriors.map(({ at }) => (at < 0 ? null : squareId(at)))
  }

  monsterPlaces() {
    return this.state.monsters.map(({ at }) => (at < 0 ? null : squareId(at)))
  }

  monsterWounds() {
    return this.state.monsters.map(({ wounds }) => wounds)
  }

  cards(id: WarriorId) {
    return this.warrior(id).items.map(({ card }) => card)
  }

  stand(places: Partial<Record<WarriorId, string>>) {
    for (const [id, place] of Object.entries(places))
      this.warrior(id as WarriorId).at = square(place)
    return this
  }

  gather(section: number) {
    const [barbarian, elf, wizard, dwarf] = ['c2', 'd2', 'c1', 'd1'].map((cell) => section + cell)
    return this.stand({ barbarian, elf, wizard, dwarf })
  }

  hurt(wounds: Partial<Record<WarriorId, number>>) {
    for (const [id, left] of Object.entries(wounds)) this.warrior(id as WarriorId).wounds = left
    return this
  }

  monsters(kind: MonsterKind, ...places: string[]) {
    for (const at of places.map(square)) {
      const { wounds } = BESTIARY[kind]
      const number = ++this.state.numbered
      this.state.monsters.push({ kind, number, at, wounds, target: null, site: 1, idle: 0 })
    }
    return this
  }

  give(id: WarriorId, card: ItemId, uses = ITEMS[card].uses ?? 1) {
    this.warrior(id).items.push({ card, uses })
    return this
  }

  knows(spell: SpellId, power = 6) {
    this.state.spells.push(spell)
    this.state.power = power
    return this
  }

  /** Scripts these dice and then only 2s, which bring no event. */
  calm(...dice: number[]) {
    return this.willRoll(...dice, ...Array(300).fill(2))
  }

  /** Runs these steps alone, and comes to rest at the leader's orders. */
  only(...frames: Frame[]) {
    this.state.stack = [giveOrders()]
    this.state.acting = null
    return this.runSteps(...frames)
  }

  acts(warrior: WarriorId) {
    return this.only(activate({ warrior }))
  }

  monstersAct(...dice: number[]) {
    return this.willRoll(...dice).only(monstersAct())
  }

  topEvents(...cards: EventId[]) {
    const { events } = this.state
    events.cards = [...cards, ...events.cards.filter((card) => !cards.includes(card))]
    return this
  }

  /** Draws an event in the second section. */
  event(cards: EventId[], ...dice: number[]) {
    return this.topEvents(...cards)
      .willRoll(...dice)
      .only(eventAt(1))
  }

  newTurn() {
    return this.only(powerPhase())
  }

  warriorsPhase() {
    return this.only(warriorsPhase())
  }

  endTurn() {
    return this.only(endOfTurn())
  }
}
