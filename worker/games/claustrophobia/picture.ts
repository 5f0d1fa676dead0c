import { openSides, type Side } from '../../engine/geometry/tiles.ts'
import { distinct, sum } from '../../engine/piles.ts'
import type { Viewer } from '../../engine/state.ts'
import { discoverableSides } from './board/exploring.ts'
import { cellOf, legalRotations } from './board/laying.ts'
import { openingPlace, placeOf, tileName, unexploredSides } from './board/map.ts'
import { drawnTileId } from './board/picking.ts'
import { tokenRule } from './board/tokens.ts'
import { groupOf } from './combat/attacks.ts'
import { type AdvantageId, CARDS, type EventId } from './data/cards.ts'
import { GIFTS, KIT, kitTopic, kitType } from './data/kit.ts'
import { EFFECTS } from './data/marks.ts'
import { MOST_THREAT, SQUARE_IDS, SQUARES } from './data/squares.ts'
import {
  cardName,
  kindOf,
  SHAPES,
  shapeOf,
  TILES,
  type TileCard,
  USUAL_ROOM,
} from './data/tiles.ts'
import { PROFILES, TALENTS, type Talent } from './data/warriors.ts'
import { lastRoundOf } from './ending.ts'
import { PHASE_NAMES } from './phases/round.ts'
import { buyableKinds, priceOf } from './phases/spawning.ts'
import { rulesOf } from './scenario.ts'
import { isHiddenFrom, tilesSeenBy } from './secrets.ts'
import { DEMON_SEAT, type GameState, HUMAN_SEAT, type Tile, type Warrior } from './state.ts'
import type {
  ClaustrophobiaView,
  CounterView,
  DrawnTileView,
  HandView,
  LineView,
  OpeningView,
  PlacingView,
  ReserveView,
  TileView,
  TokenView,
  WarriorView,
} from './view.ts'
import { isExhausted, markRule, nameOf, roomOn, spareTrogs, teamOf } from './warriors/roster.ts'
import { giftOnLine, hasTalent, statsOf } from './warriors/stats.ts'

function tileView(tile: Tile, viewer: Viewer): TileView {
  const hidden = isHiddenFrom(tile, viewer)
  return {
    id: placeOf(tile.id),
    number: tile.id,
    name: tileName(tile) + (tile.faceDown && !hidden ? ` (${TILES[tile.kind].name})` : ''),
    topic: hidden ? 'rule/face-down-tiles' : `tile/${tile.kind}`,
    kind: hidden ? null : tile.kind,
    x: tile.x,
    y: tile.y,
    openings: tile.openings,
    faceDown: tile.faceDown !== undefined,
    offMap: tile.offMap ?? false,
    room: hidden ? USUAL_ROOM : roomOn(tile),
    spent: tile.spent,
  }
}

function openingViews(state: GameState, tile: Tile): OpeningView[] {
  const unexplored = unexploredSides(state, tile)
  const explorable = discoverableSides(state, tile)
  const stateOf = (side: Side): OpeningView['state'] => {
    if (!unexplored.includes(side)) return 'closed'
    return explorable.includes(side) ? 'unexplored' : 'dark'
  }
  return openSides(tile.openings)
    .filter((side) => unexplored.includes(side) || rulesOf(state).closed?.(state, tile, side))
    .map((side) => ({
      id: openingPlace({ tile: tile.id, side }),
      tile: placeOf(tile.id),
      side,
      state: stateOf(side),
    }))
}

function lineViews(warrior: Warrior): LineView[] {
  return (PROFILES[warrior.kind].lines ?? []).map(({ mvt, cbt, def, talent }, index) => {
    const face = index + 1
    const gift = giftOnLine(warrior, face)
    const note = gift ? GIFTS[gift].name : talent && TALENTS[talent].name
    return { face, mvt, cbt, def, cancelled: warrior.lost.includes(face), note: note ?? null }
  })
}

function warriorView(state: GameState, warrior: Warrior): WarriorView {
  const { id, kind, die, done } = warrior
  const { rank, health: full } = PROFILES[kind]
  const health = Math.max(full, warrior.health)
  const talents = (Object.keys(TALENTS) as Talent[]).filter((talent) =>
    hasTalent(state, warrior, talent),
  )
  return {
    id,
    kind,
    name: nameOf(warrior),
    topic: `warrior/${kind}`,
    team: teamOf(warrior),
    rank,
    tile: placeOf(warrior.tile),
    group: groupOf(state, warrior),
    stats: statsOf(state, warrior),
    health,
    wounds: health - warrior.health,
    die: die || null,
    lines: lineViews(warrior),
    exhausted: isExhausted(warrior),
    done,
    traits: [
      ...talents.map((talent) => ({
        type: 'talent' as const,
        name: TALENTS[talent].name,
        topic: `talent/${talent}`,
      })),
      ...warrior.kit.map((item) => ({
        type: kitType(item),
        name: KIT[item].name,
        topic: kitTopic(item),
      })),
    ],
    effects: warrior.marks.map((mark) => {
      const { name, topic } = markRule(state, mark)
      return { name, topic }
    }),
  }
}

function markTokens(state: GameState, { id, tile, marks }: Warrior): TokenView[] {
  return marks.flatMap((kind) => {
    const { name, icon, topic } = markRule(state, kind)
    const place = { tile: placeOf(tile), side: null, carrier: id }
    return icon ? [{ id: `${id}-${kind}`, kind, name, icon, topic, count: 1, ...place }] : []
  })
}

function tokenViews(state: GameState): TokenView[] {
  const views = state.tokens.map(({ id, kind, tile, count, side, carrier }): TokenView => {
    const { name, icon, topic } = tokenRule(state, kind)
    return {
      id,
      kind,
      name,
      icon,
      topic,
      count,
      tile: placeOf(tile),
      side: side ?? null,
      carrier: carrier ?? null,
    }
  })
  views.push(...state.warriors.flatMap((warrior) => markTokens(state, warrior)))
  const { trail } = state
  if (trail?.at) {
    views.push({
      id: 'trail',
      kind: 'trail',
      name: `Trail: ${trail.value} of ${trail.last}`,
      icon: 'trail',
      topic: 'rule/trail',
      count: trail.value,
      tile: placeOf(trail.at.tile),
      side: trail.at.side,
      carrier: null,
    })
  }
  return views
}

function counterViews(state: GameState): CounterView[] {
  const piles = Object.entries(state.piles).filter(([name]) => name !== 'spare')
  const tiles = sum(piles.map(([, pile]) => pile.length))
  const counters: CounterView[] = [
    {
      id: 'threat',
      name: 'Threat Points',
      icon: 'threat',
      topic: 'rule/spawning',
      value: state.threat,
      of: MOST_THREAT,
    },
    {
      id: 'tiles',
      name: 'Tiles to draw',
      icon: 'tiles',
      topic: 'rule/exploring',
      value: tiles,
      of: null,
    },
    {
      id: 'extra-dice',
      name: 'Extra Dice of Destiny',
      icon: 'die',
      topic: 'rule/threat',
      value: state.extraDice,
      of: null,
    },
  ]
  const shown = counters.filter(({ id, value }) => id === 'threat' || value > 0)
  return [...shown, ...(rulesOf(state).counters?.(state) ?? [])]
}

function reserveViews(state: GameState): ReserveView[] {
  const { trogsAppear } = rulesOf(state)
  const trogs = state.tiles.some((tile) => !tile.faceDown && (trogsAppear?.(state, tile) ?? true))
  const buyable = buyableKinds(state)
  return distinct([...(trogs ? ['trog' as const] : []), ...state.reserve]).map((kind) => {
    const copies =
      kind === 'trog' ? spareTrogs(state) : state.reserve.filter((one) => one === kind).length
    const { name } = PROFILES[kind]
    const left = buyable.includes(kind) ? copies : 0
    return { id: kind, kind, name, topic: `warrior/${kind}`, cost: priceOf(state, kind), left }
  })
}

function handView(
  hand: readonly (AdvantageId | EventId)[],
  armed: readonly string[],
  shown: boolean,
): HandView {
  const cards = hand.toSorted().map((id, index, sorted) => ({
    id,
    name: CARDS[id].name,
    text: CARDS[id].text,
    topic: `card/${id}`,
    armed: armed.includes(id) && sorted[index - 1] !== id,
  }))
  return { count: hand.length, cards: shown ? cards : null }
}

function drawnTileView(card: TileCard, index: number): DrawnTileView {
  const kind = kindOf(card)
  const { openings } = SHAPES[shapeOf(card)]
  return { id: drawnTileId(index), kind, name: cardName(card), topic: `tile/${kind}`, openings }
}

function placingView(state: GameState): PlacingView | null {
  const { laying } = state
  if (!laying?.card) return null
  const kind = kindOf(laying.card)
  const rotations = legalRotations(state, laying)
  return {
    kind,
    name: cardName(laying.card),
    topic: `tile/${kind}`,
    ...cellOf(state, laying),
    rotations,
  }
}

export function pictureOf(state: GameState, viewer: Viewer): ClaustrophobiaView {
  return {
    phase: state.phase,
    phaseName: PHASE_NAMES[state.phase],
    round: state.round,
    lastRound: lastRoundOf(state),
    tiles: state.tiles.map((tile) => tileView(tile, viewer)),
    openings: state.tiles.flatMap((tile) => openingViews(state, tile)),
    warriors: state.warriors.map((warrior) => warriorView(state, warrior)),
    gone: state.gone.map((human) => ({ ...human, name: nameOf(human) })),
    tokens: tokenViews(state),
    counters: counterViews(state),
    active: state.activation?.warrior ?? null,
    actionDice: [...state.actionDice],
    destinyDice: [...state.destinyDice],
    destinyBoard: SQUARE_IDS.map((id) => {
      const { name, needs, text } = SQUARES[id]
      return { id, name, needs, text, topic: `square/${id}`, dice: [...(state.squares[id] ?? [])] }
    }),
    reserve: reserveViews(state),
    humanHand: handView(state.advantages.hand, [], viewer.includes(HUMAN_SEAT)),
    demonHand: handView(state.events.hand, state.events.armed, viewer.includes(DEMON_SEAT)),
    effects: state.effects.map((effect) => ({ ...EFFECTS[effect] })),
    placing: placingView(state),
    drawnTiles: tilesSeenBy(state, viewer).map(drawnTileView),
  }
}
