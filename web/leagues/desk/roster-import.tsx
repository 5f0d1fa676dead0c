import type { VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import type { RosterReport } from '../../../worker/contract/leagues.ts'
import { send } from '../../api/client.ts'
import { useAction } from '../../api/use-action.ts'
import { Button } from '../../ui/button.tsx'
import { Notice, Problem } from '../../ui/notice.tsx'
import { toast } from '../../ui/toast.tsx'
import type { LeagueProps } from '../league-props.ts'
import { Scroller } from '../tables/scroller.tsx'

function people(count: number): string {
  return count === 1 ? '1 person' : `${count} people`
}

function Understood({ added, skipped }: RosterReport): VNode {
  return (
    <>
      {added.length > 0 && (
        <Scroller label="What was understood">
          <table>
            <thead>
              <tr>
                <th>Name</th>
                <th>Address</th>
              </tr>
            </thead>
            <tbody>
              {added.map(({ name, email }) => (
                <tr key={email}>
                  <td>{name}</td>
                  <td>{email}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      )}
      {skipped.length > 0 && (
        <Notice tone="warning">
          {skipped.map(({ line, reason }, index) => (
            <p key={index}>
              Line {line} is skipped. {reason}
            </p>
          ))}
        </Notice>
      )}
    </>
  )
}

/** Nobody is mailed until the organiser has seen what was understood. */
export function RosterImport({ league, refresh }: LeagueProps): VNode {
  const id = useId()
  const [pasted, setPasted] = useState('')
  const [reading, setReading] = useState<{ file: Blob; report: RosterReport }>()
  const { busy, error, run } = useAction()
  const path = `/api/leagues/${league.id}/roster`

  function read(content: BlobPart): Promise<void> {
    const file = new Blob([content], { type: 'text/csv' })
    setReading(undefined)
    return run(async () => {
      setReading({ file, report: await send<RosterReport>('POST', `${path}?preview=true`, file) })
    })
  }

  async function invite(file: Blob): Promise<void> {
    const { added } = await send<RosterReport>('POST', path, file)
    await refresh()
    setReading(undefined)
    setPasted('')
    toast(`Invited ${people(added.length)}.`)
  }

  return (
    <section class="panel stack">
      <h2>Import a roster</h2>
      <div class="field">
        <label for={`${id}-file`}>A CSV file with names and addresses</label>
        <input
          id={`${id}-file`}
          type="file"
          accept=".csv,.tsv,.txt,text/*"
          onChange={({ currentTarget: { files } }) => files?.[0] && read(files[0])}
        />
      </div>
      <div class="field">
        <label for={id}>Or paste them</label>
        <textarea
          id={id}
          rows={3}
          placeholder="Name <name@example.com>"
          value={pasted}
          onInput={(event) => {
            setPasted(event.currentTarget.value)
            setReading(undefined)
          }}
        />
      </div>
      <Problem error={error} />
      {reading && <Understood {...reading.report} />}
      {reading && reading.report.added.length > 0 ? (
        <Button kind="primary" busy={busy} onClick={() => run(() => invite(reading.file))}>
          Invite {people(reading.report.added.length)}
        </Button>
      ) : (
        <Button busy={busy} disabled={!pasted} onClick={() => read(pasted)}>
          Check the list
        </Button>
      )}
      <small>Each person gets one invitation, and nothing more until they accept.</small>
    </section>
  )
}
