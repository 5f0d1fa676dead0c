import type { VNode } from 'preact'
import type { NightView } from '../../../worker/games/last-night-on-earth/view.ts'
import type { About } from '../kit/board.ts'
import { boxAround } from '../kit/geometry.ts'
import { BoardMap } from '../kit/map.tsx'
import { Place } from '../kit/place.tsx'
import { Figures } from './figures.tsx'
import { BUILDING_MARKS, DoorSites, GroundMarks, MARKERS, Tokens } from './markers.tsx'
import { Ground, Walls } from './scenery.tsx'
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
  const focus = view.heroes.find(({ id, status }) => status === 'active' || id === view.fight?.hero)
  return (
    <BoardMap
      label="The town"
      bounds={boxAround(all, CELL)}
      unit={44}
      home={spotOf(focus?.at ?? 't5')}
    >
      <Ground view={view} spots={all} spotOf={spotOf} />
      <GroundMarks view={view} spotOf={spotOf} />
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
      <Walls view={view} spotOf={spotOf} />
      <Tokens view={view} spotOf={spotOf} />
      <Figures view={view} spotOf={spotOf} />
      <DoorSites spotOf={spotOf} />
    </BoardMap>
  )
}
