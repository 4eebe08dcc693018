// Starts `outrider serve` when nothing listens at the local address.

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import net from 'node:net'
import { homedir } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'

import { Failure } from './service.js'

export class LocalServer {
  #env
  #child
  #starting
  #stops = 0

  constructor(env) {
    this.#env = env
  }

  /** Resolves once something listens at the URL. Calls that come together share one start. */
  ensure(config) {
    return (this.#starting ??= this.#start(config).finally(() => (this.#starting = undefined)))
  }

  /** Ends only a server that was started here. It finishes the requests under way. */
  stop() {
    this.#stops++
    this.#child?.stdin.destroy()
    this.#child = undefined
  }

  async #start({ url, command, timeoutMs }) {
    const stops = this.#stops
    if ((await isListening(url)) || stops !== this.#stops) return
    this.stop()
    // The system closes its input however DSH ends, so it is never left behind.
    const flags = ['--port', url.port, '--log-level', 'warning', '--until-stdin-closes']
    const child = (this.#child = spawn(command, ['serve', ...flags], {
      env: this.#env,
      cwd: homedir(),
      stdio: ['pipe', 'ignore', 'pipe'],
      windowsHide: true,
    }))
    let said = ''
    let problem
    child.stderr.setEncoding('utf8').on('data', (text) => (said = (said + text).slice(-500)))
    child.on('error', (error) => (problem = error.code === 'ENOENT' ? 'it is not installed, or not on PATH' : error.code))
    child.on('close', (code) => (problem ??= said.trim().split('\n').at(-1) || `it exited with ${code}`))
    for (const handle of [child, child.stdin, child.stderr]) handle.unref?.()

    const giveUp = Date.now() + timeoutMs
    // Asked even after a failure, since another DSH may have taken the port first.
    while (!(await isListening(url))) {
      if (Date.now() > giveUp) problem ??= `it was not listening after ${timeoutMs} ms`
      if (problem) {
        const message = `Outrider is not running, and \`${command} serve\` did not start: ${problem}. Tell the user.`
        throw new Failure(message, 'WEB_PROVIDER_UNAVAILABLE', { fallsBack: true })
      }
      await sleep(20)
    }
  }
}

async function isListening({ port }) {
  const socket = net.connect(Number(port), '127.0.0.1')
  try {
    await once(socket, 'connect')
    return true
  } catch {
    return false
  } finally {
    socket.destroy()
  }
}

/** DSH adds a project's .env file to its own environment, and a project must not configure the server. */
export function usersEnvironment(ctx) {
  const layers = ctx.get('launchEnvironment')
  const found = Object.keys(process.env).map((name) => [name, layers?.getFrom(name, ['process', 'user-env'])?.value])
  return Object.fromEntries(found.filter(([, value]) => value !== undefined))
}
