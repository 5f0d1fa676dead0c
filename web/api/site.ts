import type { Catalog, Site } from '../../worker/contract/catalog.ts'
import { get } from './client.ts'

/** Reads once what changes only with a release. A failure is not remembered. */
function once<T>(path: string): () => Promise<T> {
  let answer: Promise<T> | undefined
  return () => {
    answer ??= get<T>(path).catch((error: unknown) => {
      answer = undefined
      throw error
    })
    return answer
  }
}

export const loadCatalog = once<Catalog>('/api/catalog')
export const loadSite = once<Site>('/api/site')
