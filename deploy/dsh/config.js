import z from '@deepseek-ai/schemastery'

import { Failure } from './service.js'

// A project's .env file cannot set a DSH_ variable, so it cannot send the token and queries elsewhere.
const LOCAL_URL = `http://127.0.0.1:${text(process.env.DSH_OUTRIDER_PORT) ?? 8765}/`
const DEFAULT_URL = text(process.env.DSH_OUTRIDER_URL) ?? LOCAL_URL
// Above Outrider's own deadline of 15 s, and far enough below DSH's 30 s for a fallback to answer.
const DEFAULT_TIMEOUT_MS = 20_000

// DSH would drop a plugin whose row fails its schema, and the model would never learn why.
// So this takes any value, and `readConfig` checks it at each call.
export const Config = z.object({
  url: z.any().default(DEFAULT_URL).volatile(),
  token: z.any().role('secret').volatile(),
  timeoutMs: z.any().volatile(),
  searchFallback: z.any().volatile(),
  fetchFallback: z.any().volatile(),
  command: z.any().volatile(),
})

/** The settings as they are now, checked. No message repeats the URL or the token. */
export function readConfig(live, usersEnv) {
  const keys = Object.keys(Config.dict)
  const unknown = Object.keys(live).find((key) => !keys.includes(key))
  if (unknown) refuse(`unknown setting "${unknown}"; valid: ${keys.join(', ')}`)
  const row = Object.fromEntries(keys.map((key) => [key, text(live[key].get())]))

  const url = URL.parse(row.url ?? DEFAULT_URL)
  if (!url || !/^https?:$/.test(url.protocol)) refuse('url must start with http:// or https://')
  if (url.username || url.password) refuse('url must not hold a password; set token instead')

  // The user chose the server, so their token comes before one in a project's .env file.
  const token = row.token ?? text(usersEnv.OUTRIDER_TOKEN) ?? text(process.env.OUTRIDER_TOKEN)
  if (token && !/^[ -~]+$/.test(token)) refuse('token holds a line break or a character outside ASCII')

  const timeoutMs = Number(row.timeoutMs ?? DEFAULT_TIMEOUT_MS)
  if (!(Number.isInteger(timeoutMs) && timeoutMs >= 100 && timeoutMs <= 900_000)) {
    refuse('timeoutMs must be a whole number from 100 to 900000')
  }

  const fallbacks = { search: row.searchFallback, fetch: row.fetchFallback }
  if (Object.values(fallbacks).includes('outrider')) refuse('a fallback must be another provider than outrider')

  const isLocal = url.href.replace('//localhost:', '//127.0.0.1:') === LOCAL_URL
  const command = isLocal && row.command !== 'false' ? (row.command ?? 'outrider') : undefined
  return { url, token, timeoutMs, fallbacks, command }
}

function text(value) {
  return String(value ?? '').trim() || undefined
}

function refuse(problem) {
  throw new Failure(`dsh-outrider: ${problem}. Ask the user to correct the plugin's settings.`)
}
