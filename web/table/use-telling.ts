import { useEffect, useState } from 'preact/hooks'
import { BEAT } from '../boards/kit/map-marks.tsx'

const LINGER = 4500

/** How many of a move's lines have been told: one more each beat, then one too many after a pause. */
export function useTelling(lines: number): number {
  const [told, setTold] = useState(1)
  useEffect(() => {
    if (told > lines) return undefined
    const timer = setTimeout(() => setTold(told + 1), told < lines ? BEAT : LINGER)
    return () => clearTimeout(timer)
  }, [told])
  return told
}
