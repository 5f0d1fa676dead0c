import type { Table } from '../../worker/contract/table.ts'

/** "Ann (Humans)" */
export function seatName({ seats }: Table, seat: number): string {
  const { name, role, kind } = seats[seat] ?? {}
  return `${kind === 'bot' ? 'Bot' : name} (${role})`
}

export function gameLink({ id }: Table): string {
  return new URL(`/games/${id}`, location.href).href
}
