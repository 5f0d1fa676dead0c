import type { VNode } from 'preact'
import type { NightView } from '../../../worker/games/last-night-on-earth/view.ts'
import { type About, usePlay } from '../kit/board.ts'
import { boxAround } from '../kit/geometry.ts'
import { BoardMap } from '../kit/map.tsx'
import { Place } from '../kit/place.tsx'
import { Walls } from './buildings.tsx'
import { FIGURE, standsOf } from './crowds.ts'
import { Figures } from './figures.tsx'
import { BUILDING_MARKS, DOOR_SITE, DoorSites, GroundMarks, MARKERS, Tokens } from './markers.tsx'
import { Ground } from './scenery.tsx'
import { buildingAround, CELL, type Spot, spotsOf } from './street-plan.ts'

function aboutSpace(view: NightView, spot: Spot): About {
  const building = buildingAround(view, spot)
  const inCorn = view.corn.includes(spot.id)
  const outdoors = spot.size > CELL ? 'Town square' : inCorn ? 'Cornfield' : 'Outdoors'
  const things = [
    ...view.markers.filter(({ at }) => at === spot.id).map(({ kind }) => MARKERS[kind]),
    ...(building?.marks ?? []).map((mark) => BUILDING_MARKS[mark]),
  ]
  const ground = building ? `building/${building.id}` : inCorn ? 'rule/shooting' : 'rule/hero-moves'
  return {
    name: `${building?.name ?? outdoors} ${spot.id}`,
    topics: [...things.flatMap(({ topics = [] }) => topics), ground],
  }
}

export function Town({ view }: { view: NightView }): VNode {
  const { all, spotOf } = spotsOf(view)
  const { selection } = usePlay()
  const { fight, heroes } = view
  const stands = standsOf(view, spotOf, selection)
  const focus =
    heroes.find(({ id }) => id === fight?.hero) ?? heroes.find(({ status }) => status === 'active')
  const home = spotOf(focus?.at ?? 't5')
  // Figures that share a square are small, so the map comes closer when they fight or are aimed at.
  const sizes = [...selection.targets, fight?.hero ?? ''].flatMap(
    (id) => stands.get(id)?.size ?? [],
  )
  const unit = selection.picked[0] === 'door' ? DOOR_SITE : Math.min(FIGURE, ...sizes)
  const underTheDice = fight ? [{ x: home.x, y: home.y - CELL }] : []
  return (
    <BoardMap
      label="The town"
      bounds={boxAround(all, CELL * 1.6)}
      unit={unit}
      home={home}
      inSight={focus ? [home, ...underTheDice] : []}
    >
      <Ground view={view} spots={all} spotOf={spotOf} />
      <GroundMarks view={view} spotOf={spotOf} />
      <g class="town-spaces">
        {all.map((spot) => (
          <Place
            key={spot.id}
            id={spot.id}
            x={spot.x}
            y={spot.y}
            width={spot.size}
            about={aboutSpace(view, spot)}
          />
        ))}
      </g>
      <Walls view={view} spotOf={spotOf} />
      <Tokens view={view} spotOf={spotOf} />
      <Figures view={view} stands={stands} />
      <DoorSites spotOf={spotOf} />
    </BoardMap>
  )
}
