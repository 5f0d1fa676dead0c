import type { Scenario } from '../scenario.ts'
import { cleansingWithFire } from './cleansing-with-fire.ts'
import { theSurvivors } from './the-survivors.ts'

/** In the order of the catalog: De Profundis, then the base box. */
export const scenarios: readonly Scenario[] = [cleansingWithFire, theSurvivors]
