// A win's `order` is the first letters of its levels, as they were found.

import { skill } from "../history/achievements.js";

export const ACHIEVEMENTS = [
  skill("Perfect", "Win with no mistakes.", ({ score }) => score === 0),
  skill("Purple first", "Find purple first, and win.", ({ order }) => `${order}`.startsWith("p")),
  skill("Hardest to easiest", "Find purple, blue, green, then yellow.", ({ order }) => order === "pbgy"),
  skill(
    "Fiend tamer",
    "Win a fiendish board with no mistakes.",
    ({ score, difficulty }) => score === 0 && difficulty === 5,
  ),
  skill("Perfectionist", "Win 10 dailies with no mistakes.", ({ score }) => score === 0, 10),
];
