import type { VNode } from 'preact'
import type {
  ClaustrophobiaView,
  LineView,
  Team,
  WarriorView,
} from '../../../worker/games/claustrophobia/view.ts'
import { CharacterSheet } from '../kit/character-sheet.tsx'
import { Die } from '../kit/dice.tsx'
import { Chip, Pips, Stats } from '../kit/gauges.tsx'
import { aboutOf, aboutWarrior, statsOf } from './abouts.ts'
import { WARRIOR_LOOKS } from './art.ts'

const STAT_ROWS = [
  ['mvt', 'Move'],
  ['cbt', 'Combat'],
  ['def', 'Defence'],
] as const

/** The six lines, a column for each die: the one in use is lit, and lost ones are struck out. */
function Lines({ warrior: { lines, die, team } }: { warrior: WarriorView }): VNode {
  const classOf = ({ face, cancelled }: LineView): string =>
    `${face === die ? 'in-use' : ''} ${cancelled ? 'lost' : ''}`
  return (
    <table class="action-lines">
      <tbody>
        <tr>
          <td />
          {lines.map((line) => (
            <th key={line.face} scope="col" class={classOf(line)} title={line.note ?? undefined}>
              <Die face={line.face} dark={team === 'demon'} />
              {line.note && (
                <i aria-label={line.note} role="img">
                  ✦
                </i>
              )}
              {line.cancelled && <span class="visually-hidden">lost</span>}
            </th>
          ))}
        </tr>
        {STAT_ROWS.map(([stat, name]) => (
          <tr key={stat}>
            <th scope="row">{name}</th>
            {lines.map((line) => (
              <td key={line.face} class={classOf(line)}>
                {line[stat]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

function WarriorSheet({ warrior }: { warrior: WarriorView }): VNode {
  const { id, kind, rank, stats, lines, die, traits, effects, wounds, health } = warrior
  const now = `Now ${stats.mvt} / ${stats.cbt} / ${stats.def}`
  const caption = warrior.exhausted ? 'Exhausted' : die !== null && now
  return (
    <CharacterSheet
      id={id}
      about={aboutWarrior(warrior)}
      {...WARRIOR_LOOKS[kind]}
      caption={caption}
      faded={warrior.done}
      corner={die !== null && <Die key={die} face={die} dark={rank !== 'human'} rolled />}
    >
      {lines.length > 0 ? <Lines warrior={warrior} /> : <Stats of={statsOf(warrior)} />}
      {rank !== 'human' && health > 1 && (
        <Pips label="Health" value={health - wounds} of={health} />
      )}
      <div class="chips traits">
        {[...traits, ...effects].map((trait) => (
          <Chip key={trait.name} about={aboutOf(trait)} />
        ))}
      </div>
    </CharacterSheet>
  )
}

/** Ordinary troglodytes are all alike, and have no sheets. */
export function WarriorSheets({ view, team }: { view: ClaustrophobiaView; team: Team }): VNode {
  const warriors = view.warriors.filter((one) => one.team === team && one.kind !== 'trog')
  const gone = team === 'human' ? view.gone : []
  return (
    <>
      {warriors.map((warrior) => (
        <WarriorSheet key={warrior.id} warrior={warrior} />
      ))}
      {gone.map(({ id, name, kind, fate }) => (
        <CharacterSheet
          key={id}
          about={{ name, note: fate === 'dead' ? 'Killed.' : 'Out of the tunnels, alive.' }}
          {...WARRIOR_LOOKS[kind as WarriorView['kind']]}
          caption={fate === 'dead' ? 'Dead' : 'Escaped'}
          faded={fate === 'dead'}
        />
      ))}
    </>
  )
}
