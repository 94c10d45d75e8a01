- name: "Rhymes with \"mumble\""
  rule: {rhymes-with: MUMBLE}
  words: [BUMBLE, CRUMBLE, FUMBLE, GRUMBLE, HUMBLE, JUMBLE, RUMBLE, STUMBLE, TUMBLE]
  also: [DUMBBELL, MUMBLE, SCUMBLE, UMBEL]

- name: "Rhymes with \"splatter\""
  rule: {rhymes-with: SPLATTER}
  words: [BATTER, CHATTER, CLATTER, FLATTER, HATTER, LATTER, MATTER, PATTER, PLATTER, SCATTER, SHATTER]
  also: [ANTIMATTER, FATTER, MAD HATTER, NATTER, RATTER, SMATTER, SPATTER, SPLATTER, TATTER]

- name: "Rhymes with \"glitch\""
  rule: {rhymes-with: GLITCH}
  words: [DITCH, HITCH, ITCH, PITCH, SNITCH, STITCH, SWITCH, TWITCH, WITCH]
  also: [BEWITCH, ENRICH, GLITCH, KITSCH, MITCH, NICHE, OSTRICH, RICH, SANDWICH, TITCH, WHICH]

- name: "Rhymes with \"crunch\""
  rule: {rhymes-with: CRUNCH}
  words: [BRUNCH, BUNCH, CRUNCH, HUNCH, LUNCH, MUNCH, PUNCH, SCRUNCH]
  also: [FRUIT PUNCH, PACKED LUNCH]

- name: "Rhymes with \"pocket\""
  rule: {rhymes-with: POCKET}
  words: [DOCKET, LOCKET, POCKET, ROCKET, SOCKET, SPROCKET]
  also: [AIR POCKET, BROCKET, CROCKET, CROCKETT, PICKPOCKET, SKYROCKET]

- name: "Ball, bell, bill, bull"
  words: [BALL, BELL, BILL, BULL]
  also: [BAIL, BALE, BAWL, BELLE, BILE, BOIL, BOLL, BOWL]

- name: "Pack, peck, pick, puck"
  words: [PACK, PECK, PICK, PUCK]
  also: [PEAK, PEEK, PIC, PIKE, POCK, POKE]
