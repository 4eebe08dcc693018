/** `code` is DSH's. `fallsBack` says whether another provider may be asked instead. */
export class Failure extends Error {
  constructor(message, code = 'WEB_PROVIDER_ERROR', { fallsBack = false } = {}) {
    super(message)
    Object.assign(this, { code, fallsBack })
  }
}

const ELSEWHERE = 'Look for another source with web_search.'
const TRY_AGAIN = 'This does not mean that nothing was found. Try once more, then tell the user.'

// By Outrider's code: DSH's code, and what the model should do.
const VERDICTS = {
  search: {
    invalid_request: ['WEB_PROVIDER_ERROR', 'Correct the query and search again.'],
    all_engines_failed: ['WEB_PROVIDER_ERROR', TRY_AGAIN],
    deadline_exceeded: ['WEB_PROVIDER_ERROR', TRY_AGAIN],
  },
  fetch: {
    invalid_request: ['WEB_INVALID_URL', 'Give a whole http:// or https:// URL.'],
    blocked_url: ['WEB_BLOCKED_URL', 'Do not try to reach this address another way: only the user can allow it.'],
    unsupported_content: ['WEB_UNSUPPORTED_CONTENT_TYPE', ELSEWHERE],
    unreadable_page: ['WEB_PROVIDER_ERROR', ELSEWHERE],
    page_changed: ['WEB_PROVIDER_ERROR', 'Fetch it again.'],
    too_large: ['WEB_FETCH_TOO_LARGE', ELSEWHERE],
    too_many_redirects: ['WEB_REDIRECT_BLOCKED', ELSEWHERE],
    deadline_exceeded: ['WEB_FETCH_TIMEOUT', 'Try once more, or look for another source with web_search.'],
    unreachable: ['WEB_PROVIDER_ERROR', "Check the URL's spelling, or look for another source with web_search."],
  },
}

const IS_REPLY = {
  search: (data) => Array.isArray(data?.results),
  fetch: (data) => typeof data?.content === 'string' && Number.isInteger(data.status),
}

/** Outrider's reply to a `search` or a `fetch`, else a Failure. */
export async function ask({ url, token, timeoutMs }, kind, request, signal) {
  const endpoint = new URL(url)
  endpoint.pathname = `${url.pathname.replace(/\/+$/, '')}/v1/${kind}`
  const name = `Outrider at ${url.origin}`
  const timeout = AbortSignal.timeout(timeoutMs)
  let response, body
  try {
    response = await fetch(endpoint, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify(request),
      redirect: 'manual',
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    })
    body = await response.text()
  } catch (error) {
    // A refusal stands even if its body never arrives.
    if (response?.status >= 300 && response.status < 500) throw refusal(name, kind, response.status)
    const problem = timeout.aborted
      ? `did not answer within ${timeoutMs} ms`
      : `cannot be reached (${error.cause?.code ?? error.cause?.message ?? error.name})`
    const advice = 'Ask the user to check that it is running (`outrider serve`) and that its url is right.'
    throw new Failure(`${name} ${problem}. ${advice}`, 'WEB_PROVIDER_UNAVAILABLE', { fallsBack: true })
  }
  const data = parseJson(body)
  if (response.ok && IS_REPLY[kind](data)) return data
  throw refusal(name, kind, response.status, data?.error)
}

function refusal(name, kind, status, error) {
  const said = typeof error?.message === 'string' ? error.message.replace(/\.$/, '') : undefined
  const isKnown = Object.hasOwn(VERDICTS[kind], error?.code)
  if (said && (isKnown || (kind === 'fetch' && status === 502 && error.code))) {
    const [code, advice] = isKnown ? VERDICTS[kind][error.code] : ['WEB_PROVIDER_ERROR', ELSEWHERE]
    // Another provider has other engines, but the same page: a fetch's 502 or 504 is about the page,
    // and a page must not be able to hand itself to a fetcher that has no address guard.
    return new Failure(`${said}. ${advice}`, code, { fallsBack: kind === 'search' && status >= 500 })
  }
  const answered = `${name} answered HTTP ${status}${said ? `: ${said}` : ''}.`
  if (status === 401 || status === 403) {
    const advice = "Ask the user to set OUTRIDER_TOKEN, or the plugin's token, to the server's token."
    return new Failure(`${answered} ${advice}`, 'WEB_PROVIDER_CREDENTIAL_MISSING')
  }
  if (status >= 500 || status === 429) {
    const advice = 'Try again in a moment, then tell the user.'
    return new Failure(`${answered} ${advice}`, 'WEB_PROVIDER_UNAVAILABLE', { fallsBack: status >= 500 })
  }
  return new Failure(`${answered} That is not its ${kind} reply: ask the user to check the plugin's url.`)
}

function parseJson(body) {
  try {
    return JSON.parse(body)
  } catch {
    return undefined
  }
}
