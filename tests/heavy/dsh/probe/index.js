// A plugin through which tests reach into a running DSH. It answers POST /<name> for each of `ACTIONS`.

import './guard.js'

import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

import { Context } from '@deepseek-ai/cordis'
import systemPrompt from '@deepseek-ai/dsh-system-prompt'
import * as timeoutPolicy from '@deepseek-ai/dsh-tool-call-timeout-policy'
import * as toolWeb from '@deepseek-ai/dsh-tool-web'
import tools from '@deepseek-ai/dsh-tools'
import web from '@deepseek-ai/dsh-web'
import * as bundle from 'dsh-outrider'

export const inject = ['web']

let cancel

const ACTIONS = {
  /** One tool call through DSH's real tool pipeline and a new copy of the bundle: what the model would get. */
  async call({ tool, args, config, toolConfig, spare }) {
    const ctx = new Context()
    await ctx.plugin(systemPrompt)
    await ctx.plugin(tools)
    await ctx.plugin(timeoutPolicy)
    await ctx.plugin(web, { searchProvider: 'outrider', fetchProvider: 'outrider' })
    await ctx.plugin(toolWeb, toolConfig)
    await ctx.plugin(bundle, config)

    // The provider `spare` connects to nothing.
    const spareCalls = []
    const spareProvider = (kind, result) => ({
      id: 'spare',
      available: () => spare !== 'unavailable',
      async [kind](request, signal) {
        spareCalls.push({ ...request, hasSignal: signal instanceof AbortSignal })
        if (spare === 'broken') throw new Error('out of credit')
        return { ...result, truncated: false }
      },
    })
    const url = 'https://spare.test/'
    ctx.web.registerSearchProvider(spareProvider('search', { sources: [{ url }] }))
    ctx.web.registerFetchProvider(spareProvider('fetch', { url, statusCode: 200, body: { kind: 'text', content: 'spare' } }))

    cancel = new AbortController()
    const result = await ctx.tools.execute({ callId: 'call', name: tool, arguments: args, signal: cancel.signal })
    const text = result.content.map((block) => block.text).join('\n')
    return { failed: result.isError, code: result.error?.info?.code ?? null, text, spareCalls }
  },
  cancel: async () => cancel.abort(),
  // These two ask the running profile's own providers.
  search: (request, ctx) => ctx.web.search(request),
  fetch: (request, ctx) => ctx.web.fetch(request),
}

export function apply(ctx) {
  if (!process.env.PROBE_PORT) return
  const server = createServer(async (request, response) => {
    const result = await ACTIONS[request.url.slice(1)](await json(request), ctx).catch((error) => ({ error: error.message }))
    response.end(JSON.stringify(result ?? null))
  }).listen(Number(process.env.PROBE_PORT), '127.0.0.1')
  ctx.effect(() => () => server.close())
}
