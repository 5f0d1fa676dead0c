import { type Box, boxAround, centreOf, type Point } from './geometry.ts'

/** The map point in the middle of the frame, and the pixels to a map unit. */
export interface Camera extends Point {
  zoom: number
}

export interface Frame {
  width: number
  height: number
  /** It is pointed at with a mouse, which needs less room than a finger. */
  precise?: boolean
}

export interface Scene {
  bounds: Box
  /** The size of the smallest thing that must be tapped. */
  unit: number
}

const TOUCH_PIXELS = 44
const MOUSE_PIXELS = 36
const LARGEST_OPENING_PIXELS = 60
const LARGEST_PIXELS = 140

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most)
}

function zoomToFit(box: Box, frame: Frame): number {
  return Math.min(frame.width / box.width, frame.height / box.height)
}

export function limitZoom(zoom: number, { bounds, unit }: Scene, frame: Frame): number {
  const least = Math.min(zoomToFit(bounds, frame), TOUCH_PIXELS / unit) * 0.8
  return clamp(zoom, least, LARGEST_PIXELS / unit)
}

/** The middle of the frame stays over the map, so that it cannot be dragged out of sight. */
export function keptInSight(camera: Camera, { bounds }: Scene): Camera {
  return {
    x: clamp(camera.x, bounds.x, bounds.x + bounds.width),
    y: clamp(camera.y, bounds.y, bounds.y + bounds.height),
    zoom: camera.zoom,
  }
}

export function overview({ bounds, unit }: Scene, frame: Frame): Camera {
  const zoom = Math.min(zoomToFit(bounds, frame), LARGEST_OPENING_PIXELS / unit)
  return { ...centreOf(bounds), zoom }
}

/** As much of the map as fits while every target is large enough to hit. */
export function touchZoom(scene: Scene, frame: Frame): number {
  const least = frame.precise ? MOUSE_PIXELS : TOUCH_PIXELS
  return Math.max(overview(scene, frame).zoom, least / scene.unit)
}

/** Looks at a point, but wastes no room beyond the map's edges. */
export function lookingAt(point: Point, zoom: number, { bounds }: Scene, frame: Frame): Camera {
  const middle = centreOf(bounds)
  const slackX = Math.max(0, bounds.width - frame.width / zoom) / 2
  const slackY = Math.max(0, bounds.height - frame.height / zoom) / 2
  return {
    x: clamp(point.x, middle.x - slackX, middle.x + slackX),
    y: clamp(point.y, middle.y - slackY, middle.y + slackY),
    zoom,
  }
}

export function shows(camera: Camera, box: Box, frame: Frame): boolean {
  const { x, y } = centreOf(box)
  return (
    (Math.abs(x - camera.x) * 2 + box.width) * camera.zoom <= frame.width &&
    (Math.abs(y - camera.y) * 2 + box.height) * camera.zoom <= frame.height
  )
}

/** A box about as many of the points as the frame can hold, taking them in order. */
export function boxThatFits(points: Point[], margin: number, zoom: number, frame: Frame): Box {
  const kept = points.slice(0, 1)
  for (const point of points) {
    if (zoomToFit(boxAround([...kept, point], margin), frame) >= zoom) kept.push(point)
  }
  return boxAround(kept, margin)
}

/** Zooms while the map point under `anchor`, in pixels from the frame's middle, stays put. */
export function zoomedAbout(camera: Camera, zoom: number, anchor: Point): Camera {
  const shift = 1 / camera.zoom - 1 / zoom
  return { x: camera.x + anchor.x * shift, y: camera.y + anchor.y * shift, zoom }
}
