// Has Outrider answer DeepSeek Harness's built-in web_search and web_fetch.

import { WebError } from '@deepseek-ai/dsh-web'

import { leadsToPublic } from './addresses.js'
import { readConfig } from './config.js'
import { LocalServer, usersEnvironment } from './server.js'
import { Failure, ask } from './service.js'

export { Config } from './config.js'
export const name = 'outrider'
export const inject = ['web']

const MOST_RESULTS = 50
// As much as DSH's own fetcher gives. Its tool has no way to ask for the rest.
const PAGE_CHARS = 100_000

export function apply(ctx, live) {
  const usersEnv = usersEnvironment(ctx)
  const server = new LocalServer(usersEnv)

  const method = (kind, primary) => async (request, signal) => {
    try {
      const config = readConfig(live, usersEnv)
      try {
        if (config.command) await server.ensure(config)
        return await primary(config, request, signal)
      } catch (failure) {
        if (signal?.aborted || !failure.fallsBack || !config.fallbacks[kind]) throw failure
        return await fallBack(ctx.web, kind, config.fallbacks[kind], failure, request, signal)
      }
    } catch (error) {
      if (signal?.aborted) throw new WebError(`The ${kind} was cancelled.`, 'WEB_ABORTED')
      // DSH keeps an error's code only on its own class.
      throw error instanceof Failure ? new WebError(error.message, error.code) : error
    }
  }
  ctx.web.registerSearchProvider({ id: name, available: () => true, search: method('search', search) })
  ctx.web.registerFetchProvider({ id: name, available: () => true, fetch: method('fetch', fetchPage) })

  // Started ahead of need, so that the first call does not wait and the card's link to the console works.
  const prepare = async () => {
    const config = readConfig(live, usersEnv)
    const isChosen = Object.values(ctx.web.config).some((provider) => provider?.get?.() === name)
    if (!config.command) server.stop()
    else if (isChosen) await server.ensure(config)
  }
  const prepareOrWarn = () => void prepare().catch((error) => ctx.logger.warn(error.message))
  ctx.effect(() => () => server.stop())
  ctx.on('loader/volatile-update', prepareOrWarn)
  prepareOrWarn()
}

async function search(config, { query, maxResults }, signal) {
  const limit = maxResults && Math.min(maxResults, MOST_RESULTS)
  const reply = await ask(config, 'search', filled({ query, limit }), signal)
  const sources = reply.results.map(({ url, title, snippet, published }) =>
    filled({ url, title, snippet, publishedAt: published }),
  )
  return { sources, truncated: false, ...filled({ content: reply.answer }) }
}

async function fetchPage(config, { url }, signal) {
  // Outrider must give up on a slow page before we give up on Outrider.
  const deadline_ms = Math.round(config.timeoutMs * 0.75)
  const page = await ask(config, 'fetch', { url, max_chars: PAGE_CHARS, deadline_ms }, signal)
  const untitled = page.title && !page.content.split('\n', 1)[0].includes(page.title)
  return {
    url: page.url,
    statusCode: page.status,
    // As 'html', DSH would convert our Markdown again.
    body: { kind: 'text', content: untitled ? `Title: ${page.title}\n\n${page.content}` : page.content },
    truncated: Boolean(page.truncated),
  }
}

/** DSH fails the whole call on a null. */
function filled(fields) {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value))
}

async function fallBack(web, kind, id, failure, request, signal) {
  const stillFailed = (why) => new Failure(`${failure.message} The fallback "${id}" ${why}`, failure.code)
  // DSH has no public way to call a provider by name.
  const provider = web[`${kind}Providers`]?.get(id)
  if (!provider?.available()) throw stillFailed(provider ? 'is not set up.' : 'is not installed.')
  if (kind === 'fetch' && !(await leadsToPublic(request.url))) {
    throw stillFailed('was not asked, as the URL is not known to be a public web page.')
  }
  signal?.throwIfAborted()
  try {
    return await provider[kind](request, signal)
  } catch (error) {
    throw stillFailed(`failed too: ${error.message}`)
  }
}
