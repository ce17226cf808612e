/** The moon with this much of it lit, from 0 to 1. */
export function Moon({ lit }: { lit: number }) {
  const terminator = `A${Math.abs(1 - 2 * lit) * 20} 20 0 0 ${lit > 0.5 ? 1 : 0} 24 4`;
  return (
    <svg class="moon" viewBox="0 0 48 48" aria-hidden="true">
      <circle cx="24" cy="24" r="20" opacity="0.14" />
      <path d={`M24 4A20 20 0 0 1 24 44${terminator}`} />
    </svg>
  );
}
