import { CardFace } from "../../../parts/Card";

/** The roles that the latest deaths showed, for the middle of a stage. The news says the same in words. */
export function DeadCards({ roles }: { roles: string[] }) {
  return (
    <div class="dead-cards" aria-hidden="true">
      {roles.map((role, index) => (
        <CardFace key={index} of={role} />
      ))}
    </div>
  );
}
