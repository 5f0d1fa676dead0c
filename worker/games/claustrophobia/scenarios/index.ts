import type { Scenario } from '../scenario.ts'
import { animalExperimentation } from './animal-experimentation/scenario.ts'
import { cleansingWithFire } from './cleansing-with-fire.ts'
import { demands } from './demands.ts'
import { hitThemWhereItHurts } from './hit-them-where-it-hurts.ts'
import { holdingBackTheInvasion } from './holding-back-the-invasion.ts'
import { maze } from './maze.ts'
import { misled } from './misled.ts'
import { sistersInArms } from './sisters-in-arms/scenario.ts'
import { theDemonicWell } from './the-demonic-well/scenario.ts'
import { theDemonsSoul } from './the-demons-soul.ts'
import { theForge } from './the-forge/scenario.ts'
import { theHuntBegins } from './the-hunt-begins/scenario.ts'
import { theHuntsAfoot } from './the-hunts-afoot/scenario.ts'
import { thePossessed } from './the-possessed.ts'
import { theRelics } from './the-relics/scenario.ts'
import { theRitual } from './the-ritual.ts'
import { theSurvivors } from './the-survivors.ts'
import { whoDaresWins } from './who-dares-wins.ts'

/** In the order of the catalog: De Profundis, then the base box. */
export const scenarios: readonly Scenario[] = [
  cleansingWithFire,
  misled,
  theHuntBegins,
  theDemonsSoul,
  animalExperimentation,
  theHuntsAfoot,
  theForge,
  theRelics,
  sistersInArms,
  maze,
  demands,
  theDemonicWell,
  theSurvivors,
  holdingBackTheInvasion,
  hitThemWhereItHurts,
  theRitual,
  thePossessed,
  whoDaresWins,
]
