import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema'
import type * as v from 'valibot'
import { League } from '../contract/leagues.ts'
import { Problem } from '../contract/problem.ts'
import { Table } from '../contract/table.ts'
import { RELEASE } from '../release.ts'
import { type RouteSpec, statusOf } from './route.ts'
import { COOKIE } from './session.ts'

/** Described once, since most routes answer with them. */
const SHARED: Record<string, v.GenericSchema> = { Table, League, Problem }

function described(schema: v.GenericSchema): JsonSchema {
  const { $schema, ...description } = toJsonSchema(schema, {
    target: 'draft-2020-12',
    typeMode: 'input',
    errorMode: 'ignore',
  })
  return description
}

function content(schema?: v.GenericSchema, type?: string): object | undefined {
  if (!schema) return type ? { [type]: { schema: { type: 'string' } } } : undefined
  const name = Object.keys(SHARED).find((shared) => SHARED[shared] === schema)
  const description = name ? { $ref: `#/components/schemas/${name}` } : described(schema)
  return { [type ?? 'application/json']: { schema: description } }
}

function parameters({ path, query }: RouteSpec): object[] {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }))
  const { properties = {}, required = [] } = query ? described(query) : {}
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    schema,
  }))
  return [...inPath, ...inQuery]
}

function operation(route: RouteSpec): object {
  const request = content(route.body, route.accepts)
  const signedIn = [{ bearer: [] }, { cookie: [] }]
  return {
    summary: route.summary,
    security: route.access === 'token' ? signedIn : [{}, ...signedIn],
    parameters: parameters(route),
    requestBody: request && { required: true, content: request },
    responses: {
      [statusOf(route)]: { description: 'Done', content: content(route.answer, route.produces) },
      default: { description: 'Refused', content: content(Problem, 'application/problem+json') },
    },
  }
}

export function openApiDocument(routes: readonly RouteSpec[]): object {
  const paths: Record<string, Record<string, object>> = {}
  for (const route of routes.filter(({ path }) => path.startsWith('/api/'))) {
    const path = route.path.replace(/:(\w+)/g, '{$1}')
    paths[path] = { ...paths[path], [route.method]: operation(route) }
  }
  const schemas = Object.entries(SHARED).map(([name, schema]) => [name, described(schema)])
  return {
    openapi: '3.1.0',
    info: { title: 'Postern', version: RELEASE },
    paths,
    components: {
      schemas: Object.fromEntries(schemas),
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer' },
        cookie: { type: 'apiKey', in: 'cookie', name: COOKIE },
      },
    },
  }
}
