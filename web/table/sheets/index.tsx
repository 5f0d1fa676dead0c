import type { VNode } from 'preact'
import { useLoad } from '../../api/use-load.ts'
import type { About } from '../../boards/kit/board.ts'
import { Sheet } from '../../ui/sheet.tsx'
import { Failure } from '../../ui/states.tsx'
import type { SheetLoader, SheetProps } from '../screen.ts'

export const menuSheet: SheetLoader = async () => (await import('./menu.tsx')).MenuSheet
export const ordersSheet: SheetLoader = async () => (await import('./orders.tsx')).OrdersSheet
export const resultSheet: SheetLoader = async () => (await import('./result.tsx')).ResultSheet
export const noticesSheet: SheetLoader = async () => (await import('./notices.tsx')).NoticesSheet
export const hintSheet: SheetLoader = async () => (await import('./hint.tsx')).HintSheet
export const logSheet: SheetLoader = async () => (await import('../log.tsx')).LogSheet

export function aboutSheet(about: About): SheetLoader {
  return async () => {
    const { AboutSheet } = await import('./about.tsx')
    return ({ onClose }) => <AboutSheet about={about} onClose={onClose} />
  }
}

export function LazySheet({ load, onClose }: SheetProps & { load: SheetLoader }): VNode | null {
  const { value: Content, error } = useLoad(load, [load])
  if (Content) return <Content onClose={onClose} />
  if (!error) return null
  // A browser remembers a failed import, and a new release renames the files: only a reload helps.
  return (
    <Sheet title="That did not load" onClose={onClose}>
      <Failure error={error} retry={() => location.reload()} />
    </Sheet>
  )
}
