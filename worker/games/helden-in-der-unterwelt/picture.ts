import type { Viewer } from '../../engine/state.ts'
import { usesOf } from './actions/encounters.ts'
import { clockRuns, LAST_CUBE, lastOrdinaryRound } from './damned/board.ts'
import { ITEMS, type ItemId } from './data/items.ts'
import { AVATARS, MARKERS, type MarkerId } from './data/markers.ts'
import { titleOf } from './data/names.ts'
import { DICE_BY_CUBES, GERMAN_SKILLS, SKILLS } from './data/skills.ts'
import { TILES } from './data/tiles.ts'
import { diceIn, heroAt, lifeLeftIn, movementOf, newHero, sheetOf } from './hero/sheet.ts'
import { droppedTasksOn, isFaceDown, itemsOn, markerKnownTo } from './map/layout.ts'
import { itemKind, itemWords, signed } from './reference/words.ts'
import { rulesOf } from './scenarios/index.ts'
import { unpickedHeroes } from './set-up.ts'
import type { Hero, Tile, Underworld } from './state.ts'
import { turnOrder } from './turns.ts'
import type { DamnedView, HeroView, ItemView, MarkerView, TileView, View } from './view.ts'

const LANDMARKS = new Set([
  'styx',
  'chaos',
  ...Object.values(MARKERS).flatMap(({ task }) => task?.destination ?? []),
])

function itemView(state: Underworld, id: ItemId): ItemView {
  const { black, special, artificialLife } = ITEMS[id]
  return {
    id,
    name: titleOf(ITEMS[id]),
    german: ITEMS[id].german,
    kind: itemKind(id),
    text: itemWords(id),
    rank: special ? 'special' : black ? 'black' : 'plain',
    life: artificialLife ? [lifeLeftIn(state, id), artificialLife] : null,
  }
}

function markerView(id: MarkerId): MarkerView {
  const { edge, foe, task } = MARKERS[id]
  return {
    id,
    name: titleOf(MARKERS[id]),
    german: MARKERS[id].german,
    edge,
    test: foe ? { skills: [...foe.skills], modifier: signed(foe.modifier) } : null,
    destination: task ? { id: task.destination, name: titleOf(TILES[task.destination]) } : null,
  }
}

function taskView(id: MarkerId): MarkerView {
  return { ...markerView(id), edge: 'blue', test: null }
}

function tileView(state: Underworld, tile: Tile, viewer: Viewer): TileView {
  const { id, x, y, openings } = tile
  const { arrow, passageway, service } = TILES[id]
  const known = markerKnownTo(tile, viewer)
  const encounter = known && MARKERS[known].encounter
  const uses = encounter && usesOf(state, encounter)
  return {
    id,
    name: titleOf(TILES[id]),
    german: TILES[id].german,
    x,
    y,
    openings,
    arrow,
    passageway,
    notable: service !== undefined || LANDMARKS.has(id),
    faceDown: isFaceDown(tile),
    marker: known ? markerView(known) : null,
    usesLeft: uses ? uses - (tile.marker?.uses ?? 0) : null,
    items: itemsOn(state, id).map((item) => itemView(state, item)),
    tasks: droppedTasksOn(state, id).map(taskView),
  }
}

function heroView(state: Underworld, hero: Hero): HeroView {
  const sheet = sheetOf(hero)
  return {
    id: hero.kind,
    name: titleOf(sheet),
    german: sheet.german,
    seat: hero.seat,
    at: hero.at,
    ability: sheet.ability,
    skills: SKILLS.map((skill) => {
      const { number, coloured, black } = hero.skills[skill]
      const dice = diceIn(hero, skill)
      return { skill, german: GERMAN_SKILLS[skill], number, coloured, black, dice }
    }),
    life: hero.life,
    fullLife: sheet.life,
    gold: hero.gold,
    movement: movementOf(hero),
    held: hero.held > 0,
    items: hero.items.map((item) => itemView(state, item)),
    itemSlots: sheet.itemSlots,
    tasks: hero.tasks.map(taskView),
    taskSlots: sheet.taskSlots,
  }
}

export function omensOf(state: Underworld): string {
  const rules = rulesOf(state)
  if (state.arrivedIn !== null) return 'The Damned One stands in Chaos'
  return rules.summoned(state) ? 'The Damned One waits for Chaos to be laid' : rules.omens(state)
}

function damnedView(state: Underworld): DamnedView {
  return {
    cubes: state.doom,
    lastCube: LAST_CUBE,
    arrived: state.arrivedIn !== null,
    omens: omensOf(state),
    avatarsDefeated: state.avatarsDefeated,
    avatars: AVATARS,
    specials: state.specialsOnBoard.map((item) => itemView(state, item)),
    ticking: clockRuns(state),
    lastOrdinaryRound: lastOrdinaryRound(state),
    lives: state.finale?.lives ?? null,
  }
}

export function pictureOf(state: Underworld, viewer: Viewer): View {
  const rules = rulesOf(state)
  const heroes = turnOrder(state).flatMap((seat) => heroAt(state, seat) ?? [])
  const unpicked = state.round === 0 ? unpickedHeroes(state) : []
  const offer = viewer.includes(state.active) ? state.offer : []
  return {
    active: state.active,
    tiles: state.tiles.map((tile) => tileView(state, tile, viewer)),
    heroes: heroes.map((hero) => heroView(state, hero)),
    unpicked: unpicked.map((kind) => ({ ...heroView(state, newHero(0, kind)), seat: null })),
    diceByCubes: [...DICE_BY_CUBES],
    damned: damnedView(state),
    godsAtHome: state.godsAtHome.map(taskView),
    tilesLeft: state.tilePile.length,
    styxStones: rules.styxStones === null ? null : state.styxStones,
    score: heroes[0] ? rules.score(state, heroes[0]) : null,
    treasures: (state.found ? [state.found] : offer).map((item) => itemView(state, item)),
  }
}
