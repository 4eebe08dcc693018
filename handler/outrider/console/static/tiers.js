// Rearranging a plan. Positions count gaps and tiers alike: 0 is above tier 1, 1 is inside it, 2 below it.

export const spelled = (tiers) => tiers.map((tier) => tier.join("+")).join(",");

export const without = (tiers, name) => tiers.map((tier) => tier.filter((each) => each !== name)).filter((tier) => tier.length);

export function placed(tiers, name, position) {
  if (tiers[(position - 1) / 2]?.includes(name)) return tiers;
  const slots = [[], ...tiers.flatMap((tier) => [tier.filter((each) => each !== name), []])];
  slots[Math.min(Math.max(position, 0), slots.length - 1)].push(name);
  return slots.filter((slot) => slot.length);
}

/** One step up (-1) or down (1): out of a shared tier into its own, or from its own into the next. */
export function stepped(tiers, name, direction) {
  const index = tiers.findIndex((tier) => tier.includes(name));
  return placed(tiers, name, 2 * index + 1 + direction * (tiers[index].length > 1 ? 1 : 2));
}

/** A move that began on `base`, carried over to `now`. Null if the two rearrange the same engines. */
export function rebased(moved, base, now) {
  const gone = base.flat().filter((name) => !now.flat().includes(name));
  const added = now.flat().filter((name) => !base.flat().includes(name));
  const updated = (tiers) => [...gone.reduce(without, tiers), ...added.map((name) => [name])];
  return spelled(updated(base)) === spelled(now) ? updated(moved) : null;
}
