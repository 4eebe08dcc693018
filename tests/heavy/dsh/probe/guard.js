// Loaded into each DSH of these tests: refuses, and reports, all but loopback.
// A few made-up names are answered here, so that the bundle's address check needs no real look-up.

import dns from 'node:dns'
import { appendFileSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import net from 'node:net'

const NAMES = { 'public.test': ['11.0.0.1'], 'mixed.test': ['11.0.0.1', '127.0.0.1'], 'missing.test': [] }

function check(event, host) {
  if (/^(localhost|::1|::ffff:7f00:1|127(\.\d+){3})$/.test(host)) return
  appendFileSync(process.env.LOOPBACK_GUARD_LOG, `node ${event} ${host}\n`)
  throw new Error(`tests may reach only loopback, not ${host}`)
}

const { connect } = net.Socket.prototype
net.Socket.prototype.connect = function (...args) {
  const [target, host] = args.flat()
  check('connect', target?.host ?? (typeof host === 'string' ? host : 'localhost'))
  return connect.apply(this, args)
}

const { lookup } = dns
dns.lookup = (host, ...rest) => {
  check('lookup', host)
  return lookup(host, ...rest)
}

const { lookup: lookupLater } = dns.promises
dns.promises.lookup = async (host, options) => {
  if (NAMES[host]?.length === 0) throw Object.assign(new Error(host), { code: 'ENOTFOUND' })
  if (NAMES[host]) return NAMES[host].map((address) => ({ address, family: 4 }))
  check('lookup', host)
  return lookupLater(host, options)
}
syncBuiltinESMExports()
