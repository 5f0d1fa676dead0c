import { distance, type Point } from './geometry.ts'

export interface Gestures {
  /** In pixels. */
  pan(by: Point): void
  /** `anchor` is in pixels from the element's middle. */
  zoom(factor: number, anchor: Point): void
}

/** A finger that moves less than this is tapping. */
const DRAG_PIXELS = 8

/** Turns drags, pinches and the wheel into pans and zooms. Returns what stops it. */
export function watchGestures(element: SVGSVGElement, { pan, zoom }: Gestures): () => void {
  const pointers = new Map<number, Point>()
  const watching = new AbortController()
  const { signal } = watching
  let dragging = false

  function fromMiddle({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = element.getBoundingClientRect()
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 }
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return
    if (event.isPrimary) pointers.clear()
    dragging = pointers.size > 0
    pointers.set(event.pointerId, fromMiddle(event))
  }

  function move(event: PointerEvent): void {
    const before = pointers.get(event.pointerId)
    const now = fromMiddle(event)
    if (!before || (!dragging && distance(before, now) < DRAG_PIXELS)) return
    dragging = true
    pointers.set(event.pointerId, now)
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1]
    if (other) zoom(distance(now, other) / Math.max(1, distance(before, other)), other)
    const share = other ? 0.5 : 1
    pan({ x: (now.x - before.x) * share, y: (now.y - before.y) * share })
  }

  function release(event: PointerEvent): void {
    pointers.delete(event.pointerId)
  }

  function swallowClickAfterDrag(event: MouseEvent): void {
    if (dragging && event.detail > 0) event.stopPropagation()
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault()
    // A trackpad's pinch arrives as a wheel with the control key, in much smaller steps.
    const speed = event.ctrlKey || event.deltaMode > 0 ? 0.012 : 0.0015
    zoom(Math.exp(-event.deltaY * speed), fromMiddle(event))
  }

  element.addEventListener('pointerdown', press, { signal })
  element.addEventListener('click', swallowClickAfterDrag, { signal, capture: true })
  element.addEventListener('wheel', wheel, { signal, passive: false })
  window.addEventListener('pointermove', move, { signal })
  window.addEventListener('pointerup', release, { signal })
  window.addEventListener('pointercancel', release, { signal })
  return () => watching.abort()
}
