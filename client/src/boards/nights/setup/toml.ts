import { stringify } from "smol-toml";

/** A set-up as a file. An option that isn't set is left out, since TOML has no null. */
export const asToml = (rules: string, options: object): string => stringify({ rules, ...options });
