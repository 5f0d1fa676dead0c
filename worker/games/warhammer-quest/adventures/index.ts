import { present } from '../../../engine/state.ts'
import type { Quest } from '../state.ts'
import type { Adventure } from './adventure.ts'
import { exorcism } from './exorcism.ts'
import { freeThePrisoners } from './free-the-prisoners.ts'
import { returnTheDragonsEye } from './return-the-dragons-eye.ts'
import { skavenCurse } from './skaven-curse.ts'
import { swordOfTheElectors } from './sword-of-the-electors.ts'

export function adventures(): Adventure[] {
  return [freeThePrisoners, returnTheDragonsEye, skavenCurse, exorcism, swordOfTheElectors]
}

export function adventureOf(state: Quest): Adventure {
  return present(
    adventures().find(({ id }) => id === state.adventure),
    'adventure',
  )
}
