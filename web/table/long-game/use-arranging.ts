import type { Table } from '../../../worker/contract/table.ts'
import { send } from '../../api/client.ts'
import { type Action, useAction } from '../../api/use-action.ts'
import { useScreen } from '../screen.ts'

export interface Arranging extends Action {
  /** Asks one of the game's routes, and shows the table that it answers with. */
  ask(what: string, body?: object): Promise<void>
  post(what: string, body: object): () => Promise<void>
  drop(what: string): () => Promise<void>
}

export function useArranging(): Arranging {
  const { table, accept } = useScreen()
  const action = useAction()
  const ask = (what: string, body?: object): Promise<void> =>
    send<Table>(body ? 'POST' : 'DELETE', `/api/games/${table.id}/${what}`, body).then(accept)
  return {
    ...action,
    ask,
    post: (what, body) => () => action.run(() => ask(what, body)),
    drop: (what) => () => action.run(() => ask(what)),
  }
}
