import type { VNode } from 'preact'
import type { Table } from '../../../worker/contract/table.ts'

export function DiceProof({ table: { dice } }: { table: Table }): VNode {
  return (
    <details class="dice-proof">
      <summary>Check the dice</summary>
      <p>
        Every roll and shuffle follows from a secret that was fixed before the game began. Its
        SHA-256 has been public since then:
      </p>
      <code>{dice.commitment}</code>
      <p>{dice.secret ? 'The secret was:' : 'The secret is shown here once it can help nobody.'}</p>
      {dice.secret && (
        <>
          <code>{dice.secret}</code>
          <p>
            Download the game, and <code>postern verify FILE</code> checks every draw against it.
          </p>
        </>
      )}
    </details>
  )
}

export function DownloadLink({ table: { id, scenario } }: { table: Table }): VNode {
  return (
    <a class="button" href={`/api/games/${id}/export`} download={`${scenario}-${id}.json`}>
      Download the game
    </a>
  )
}
