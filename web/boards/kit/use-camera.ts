import type { RefObject } from 'preact'
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import {
  boxThatFits,
  type Camera,
  type Frame,
  keptInSight,
  limitZoom,
  lookingAt,
  overview,
  type Scene,
  shows,
  touchZoom,
  zoomedAbout,
} from './camera.ts'
import { centreOf, type Point } from './geometry.ts'
import { watchGestures } from './gestures.ts'

export interface CameraControls {
  /** Brings the points into sight, or as many of the first as fit. */
  follow(points: Point[]): void
  /** Goes back to the points last followed, at a zoom that suits a finger. */
  recentre(): void
  fit(): void
  zoom(factor: number): void
}

/** Moves the map by its transform alone, so that a drag renders nothing again. */
export function useCamera(
  svg: RefObject<SVGSVGElement | null>,
  world: RefObject<SVGGElement | null>,
  latestScene: Scene,
): CameraControls {
  const scene = useRef(latestScene)
  scene.current = latestScene

  const controls = useMemo(() => {
    let camera: Camera | null = null
    let followed: Point[] = []
    /** Once the player has chosen a zoom, following the action keeps it. */
    let zoomChosen = false

    /** The chips over the map's top edge hide what lies there, so the frame begins below them. */
    function covered(): number {
      const chips = svg.current?.closest('.board-stage')?.querySelector('.board-status')
      return chips?.getBoundingClientRect().height ?? 0
    }

    function frame(): Frame {
      const { width = 0, height = 0 } = svg.current?.getBoundingClientRect() ?? {}
      const precise = !matchMedia('(any-pointer: coarse)').matches
      return { width: Math.max(width, 1), height: Math.max(height - covered(), 1), precise }
    }

    function show(next: Camera, smoothly: boolean): void {
      if (!world.current) return
      const { width, height } = frame()
      world.current.classList.toggle('gliding', smoothly && camera !== null)
      camera = keptInSight(next, scene.current)
      const left = width / 2 - camera.x * camera.zoom
      const top = covered() + height / 2 - camera.y * camera.zoom
      world.current.style.transform = `translate(${left}px, ${top}px) scale(${camera.zoom})`
    }

    function follow(points: Point[]): void {
      if (points.length > 0) followed = points
      const size = frame()
      const zoom = camera && zoomChosen ? camera.zoom : touchZoom(scene.current, size)
      const box = boxThatFits(followed, scene.current.unit, zoom, size)
      const inSight = camera?.zoom === zoom && shows(camera, box, size) ? camera : null
      show(inSight ?? lookingAt(centreOf(box), zoom, scene.current, size), true)
    }

    function zoom(factor: number, anchor?: Point): void {
      if (!camera) return
      zoomChosen = true
      const next = limitZoom(camera.zoom * factor, scene.current, frame())
      const about = anchor ? { x: anchor.x, y: anchor.y - covered() / 2 } : { x: 0, y: 0 }
      show(zoomedAbout(camera, next, about), !anchor)
    }

    return {
      follow,
      zoom,
      pan({ x, y }: Point): void {
        if (!camera) return
        show({ ...camera, x: camera.x - x / camera.zoom, y: camera.y - y / camera.zoom }, false)
      },
      fit(): void {
        zoomChosen = true
        show(overview(scene.current, frame()), true)
      },
      recentre(): void {
        zoomChosen = false
        follow([])
      },
    }
  }, [svg, world])

  useLayoutEffect(() => {
    if (!svg.current) return undefined
    const resizes = new ResizeObserver(() => controls.follow([]))
    resizes.observe(svg.current)
    const stopWatching = watchGestures(svg.current, controls)
    return () => {
      resizes.disconnect()
      stopWatching()
    }
  }, [svg, controls])

  return controls
}
