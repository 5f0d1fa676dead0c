import { canRelieve, relieve } from '../damned/board.ts'
import { SKILLS, type Skill } from '../data/skills.ts'
import { type Service, TILES } from '../data/tiles.ts'
import { gainCube, loseCube } from '../hero/experience.ts'
import { heal } from '../hero/life.ts'
import { cubesIn, nameOf, taintedSkills, woundsOf } from '../hero/sheet.ts'
import type { Option, Play } from '../kit.ts'
import { type Hero, STAGE, type Underworld } from '../state.ts'
import { grant } from './rewards.ts'

/** After it, the hero may only draw the treasures that he has earned. */
export function teleport(turn: Play, hero: Hero): void {
  hero.at = 'styx'
  turn.state.teleported = true
  turn.state.stage = STAGE.treasure
  turn.log(`${nameOf(hero)} is carried to the Styx.`, { piece: hero.kind, place: 'styx' })
}

function forgetting(hero: Hero, give: Skill, cleanse: Skill | null): Option {
  const gain = cleanse ? `shed a black cube in ${cleanse}` : 'weaken the Damned One'
  return {
    id: `forget-${give}-${cleanse ?? 'board'}`,
    label: `Give a ${give} cube to ${gain}`,
    intent: { kind: 'forget', give, cleanse },
    run(turn) {
      turn.saw('used/lethe')
      turn.log(`${nameOf(hero)} drinks from Lethe.`, { place: hero.at, topic: 'tile/lethe' })
      loseCube(turn, hero, give, 'coloured')
      if (cleanse) loseCube(turn, hero, cleanse, 'black')
      else relieve(turn, 1)
    },
  }
}

type PaidService = Exclude<Service, { kind: 'forget' }>

export function canBuy(hero: Hero, service: PaidService): boolean {
  if (hero.gold < service.price) return false
  if (service.kind === 'train') return cubesIn(hero, service.skill) < service.below
  return service.kind !== 'heal' || woundsOf(hero) > 0
}

export function serviceWords(service: PaidService): string {
  switch (service.kind) {
    case 'train':
      return `a ${service.skill} cube`
    case 'treasure':
      return 'a treasure'
    case 'ferry':
      return 'passage to the Styx'
    case 'heal':
      return `${service.life} life`
  }
}

function buy(turn: Play, hero: Hero, service: PaidService): void {
  const topic = `tile/${hero.at}`
  hero.gold -= service.price
  turn.saw(`used/${hero.at}`)
  turn.log(`${nameOf(hero)} pays ${service.price} gold at ${TILES[hero.at].name}.`, { topic })
  switch (service.kind) {
    case 'train':
      gainCube(turn, hero, service.skill)
      break
    case 'treasure':
      grant(turn, hero, { treasures: 1 })
      break
    case 'ferry':
      teleport(turn, hero)
      break
    case 'heal':
      heal(turn, hero, service.life, 'drinks', topic)
  }
}

export function services(state: Underworld, hero: Hero): Option[] {
  const { service } = TILES[hero.at]
  if (!service) return []
  if (service.kind === 'forget') {
    const gains = [...(canRelieve(state) ? [null] : []), ...taintedSkills(hero)]
    return SKILLS.filter((skill) => hero.skills[skill].coloured > 0).flatMap((give) =>
      gains.map((cleanse) => forgetting(hero, give, cleanse)),
    )
  }
  if (!canBuy(hero, service)) return []
  return [
    {
      id: 'buy',
      label: `Pay ${service.price} gold for ${serviceWords(service)}`,
      intent: { kind: 'service' },
      run: (turn) => buy(turn, hero, service),
    },
  ]
}
