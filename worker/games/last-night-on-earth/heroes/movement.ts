import { pathTo, type Reach, reach } from '../../../engine/geometry/paths.ts'
import { counted } from '../../../engine/phrases.ts'
import { present } from '../../../engine/state.ts'
import { playChoices, thenAgain } from '../cards/playing.ts'
import { windowsFor } from '../cards/windows.ts'
import { HEROES, heroName } from '../components/heroes.ts'
import { buildingsUnder, effectsOn, endEffects, isActive, isUnder } from '../effects.ts'
import { fightOdds } from '../fights/dice.ts'
import { beginFight } from '../fights/fight.ts'
import { heroOf, holds, holdsAny, zombiesAt } from '../figures.ts'
import { decision, type NightChoice, type NightTurn, step, worth } from '../kit.ts'
import { heroesShareTheTurn } from '../seats.ts'
import type { Activation, Hero, Night } from '../state.ts'
import { moveId, placeId, type Space } from '../town/spaces.ts'
import { type Town, townOf } from '../town/town.ts'
import { pickUpDropped } from './items.ts'
import { searches } from './search.ts'
import { proceed } from './turn.ts'

export function activationOf(state: Night): Activation {
  return present(state.activation, 'activation')
}

export function activeHero(state: Night): Hero {
  return heroOf(state, state.activation?.hero)
}

export function rollToMove(turn: NightTurn): void {
  const { state } = turn
  const hero = activeHero(state)
  const die = turn.die()
  const soaked = isActive(state, 'rain') && !townOf(state).buildingAt(hero.at)
  const steps = Math.max(1, die + (HEROES[hero.id].speed ?? 0) - (soaked ? 1 : 0))
  Object.assign(activationOf(state), { die, steps })
  const adjusted = steps === die ? '' : `, which makes ${counted(steps, 'space')}`
  turn.log(`${heroName(hero.id)} rolls ${die} to move${adjusted}.`, { dice: [die], piece: hero.id })
}

function darkSquares(state: Night, hero: Hero): Space[] {
  if (HEROES[hero.id].seesInTheDark || holdsAny(hero, (card) => card.givesLight)) return []
  return buildingsUnder(state, 'lights-out').flatMap((id) => townOf(state).squaresOf(id))
}

function isPinned(state: Night, hero: Hero): boolean {
  return isUnder(state, 'overconfidence', hero.id) && zombiesAt(state, hero.at).length > 0
}

function reachOf(state: Night, hero: Hero, throughWalls: boolean): Reach<Space> {
  const town = townOf(state)
  const stops = new Set(darkSquares(state, hero))
  for (const { at } of state.zombies) stops.add(at)
  const taken = buildingsUnder(state, 'taken').map((id) => town.building(id))
  function onward(space: Space, steps: number): readonly Space[] {
    if (steps > 0 && stops.has(space)) return []
    const next = throughWalls ? town.adjacent(space) : town.walkable(space)
    if (taken.length === 0) return next
    const inside = town.buildingAt(space)
    return next.filter(
      (other) => town.buildingAt(other) === inside || !taken.includes(town.buildingAt(other)),
    )
  }
  return reach([hero.at], onward, isPinned(state, hero) ? 0 : activationOf(state).steps)
}

function isDoorway(town: Town, from: Space, to: Space): boolean {
  return town.buildingAt(from) !== town.buildingAt(to)
}

function canBeLockedOut(state: Night, hero: Hero): boolean {
  return !isActive(state, 'escape') && !holdsAny(hero, (card) => card.opensDoors)
}

function destinations(state: Night, hero: Hero): NightChoice[] {
  const town = townOf(state)
  const name = heroName(hero.id)
  const choices: NightChoice[] = []
  const lockable = canBeLockedOut(state, hero)
  const shared = heroesShareTheTurn(state)
  const labelStart = `${name} to `
  const pastADoor = new Set<Space>()
  function offer(reached: Reach<Space>, to: Space, climbs: boolean): void {
    choices.push({
      id: moveId(to),
      label: labelStart + town.nameOf(to),
      piece: hero.id,
      place: placeId(to),
      final: shared || (lockable && pastADoor.has(to)),
      quiet: true,
      intent: { kind: 'walk', to },
      run(turn) {
        const path = present(pathTo(reached, to), 'path')
        const activation = activationOf(state)
        activation.underWay = true
        // A climb must end outdoors, so it cannot be the first leg of a longer move.
        if (climbs) activation.steps = path.length
        turn.next(walk({ path, cleared: false }), proceed())
      },
    })
  }
  const onFoot = reachOf(state, hero, false)
  for (const [space, { from }] of onFoot) {
    if (from === null) continue
    if (pastADoor.has(from) || isDoorway(town, from, space)) pastADoor.add(space)
    offer(onFoot, space, false)
  }
  if (isActive(state, 'escape')) {
    const climbing = reachOf(state, hero, true)
    for (const space of climbing.keys()) {
      if (!onFoot.has(space) && !town.buildingAt(space)) offer(climbing, space, true)
    }
  }
  return choices
}

/** Says whether the Hero did something there that is worth stopping for in mid-move. */
function stepOnto(turn: NightTurn, hero: Hero, space: Space): boolean {
  const { state } = turn
  const building = townOf(state).buildingAt(space)?.id
  const errands = effectsOn(state, 'errand', hero.id).filter(
    (errand) => errand.building === building,
  )
  const eventful = errands.length > 0 || state.dropped.some(({ at }) => at === space)
  hero.at = space
  activationOf(state).steps--
  endEffects(turn, errands)
  pickUpDropped(turn, hero)
  return eventful
}

function mayBlitz(state: Night, hero: Hero): boolean {
  const { steps, underWay } = activationOf(state)
  return (
    Boolean(HEROES[hero.id].blitz) && underWay && steps > 0 && zombiesAt(state, hero.at).length > 0
  )
}

/** `cleared` says that the Zombies have had their chance at a door that opens the path. */
const walk = step<{ path: Space[]; cleared: boolean }>('walk', (turn, { path, cleared }) => {
  const { state } = turn
  const { activation } = state
  if (activation?.stage !== 'move') return
  const hero = activeHero(state)
  const town = townOf(state)
  const door = path.findIndex(
    (space, index) => (index > 0 || !cleared) && isDoorway(town, path[index - 1] ?? hero.at, space),
  )
  const leg = door >= 0 && canBeLockedOut(state, hero) ? path.slice(0, door) : path
  const end = leg.at(-1)
  if (end !== undefined) {
    turn.log(`${heroName(hero.id)} moves to ${town.nameOf(end)}.`, {
      piece: hero.id,
      path: leg.map(placeId),
    })
  }
  const eventful = leg.map((space) => stepOnto(turn, hero, space)).at(-1)
  if (leg.length < path.length) {
    const moment = { when: 'door', hero: hero.id, space: path[door] } as const
    turn.next(
      ...windowsFor(state, 'zombies', moment),
      walk({ path: path.slice(door), cleared: true }),
    )
    return
  }
  activation.fought = []
  if (darkSquares(state, hero).includes(hero.at)) activation.steps = 0
  const charging = mayBlitz(state, hero)
  if (!charging && zombiesAt(state, hero.at).length > 0) activation.steps = 0
  const goesOn = charging || holds(hero, 'gasoline') || (eventful && activation.steps > 0)
  if (!goesOn) endMove(state)
})

export function endMove(state: Night): void {
  if (state.activation) Object.assign(state.activation, { stage: 'act', steps: 0, fought: [] })
}

function blitzes(state: Night, hero: Hero): NightChoice[] {
  const { fought } = activationOf(state)
  const zombie = zombiesAt(state, hero.at).find(({ id }) => !fought.includes(id))
  if (!zombie || !mayBlitz(state, hero)) return []
  return [
    {
      id: 'blitz',
      label: 'Blitz: fight here, then run on',
      odds: fightOdds(state, hero, zombie),
      final: true,
      intent: worth(-50),
      run(turn) {
        fought.push(zombie.id)
        turn.next(beginFight({ hero: hero.id, zombie: zombie.id }), proceed())
      },
    },
  ]
}

export const moveOrSearch = decision<void>('move-or-search', {
  seat: (state) => activeHero(state).seat,
  ask(state) {
    const { hero, steps, underWay } = activationOf(state)
    const search =
      !underWay && townOf(state).buildingAt(activeHero(state).at) ? ', or search instead' : ''
    return `${heroName(hero)} may move ${counted(steps, underWay ? 'more space' : 'space')}${search}.`
  },
  topic: 'rule/hero-moves',
  lesson:
    'Tap a lit space to move there: walls stop Heroes, doors do not, and a Zombie’s space ends the move. A Hero who starts indoors may search for a card instead.',
  secret: true,
  choices(state, _, seat) {
    const hero = activeHero(state)
    const blitz = blitzes(state, hero)
    const stay: NightChoice = {
      id: 'stay',
      label: 'Stay here',
      pass: true,
      final: heroesShareTheTurn(state),
      intent: { kind: 'walk', to: hero.at },
      run(turn) {
        endMove(state)
        turn.next(proceed())
      },
    }
    const afterSearching = (turn: NightTurn): void => stay.run(turn)
    return [
      ...(activationOf(state).underWay ? [] : searches(state, hero, false, afterSearching)),
      stay,
      ...(blitz.length > 0 ? blitz : destinations(state, hero)),
      ...playChoices(state, seat, { when: 'move', hero: hero.id }, thenAgain(proceed())),
    ]
  },
})
