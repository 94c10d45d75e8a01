- name: "Ball, bell, bill, bull"
  words: [BALL, BELL, BILL, BULL]
  also: [BAIL, BALE, BAWL, BELLE, BILE, BOIL, BOLL, BOWL]

- name: "I'm a little teapot, short and stout"
  words: [HANDLE, SHORT, SPOUT, STOUT, TEAPOT]
  also: [LITTLE, POUR, SHOUT, STEAM, TIP]

- name: Jack and Jill went up the hill to fetch a pail of water
  words: [HILL, JACK, JILL, PAIL]
  also: [BUCKET, CROWN, FETCH, UP, WATER]

- name: "Pack, peck, pick, puck"
  words: [PACK, PECK, PICK, PUCK]
  also: [PEAK, PEEK, PIC, PIKE, POCK, POKE]

- name: Peter Piper picked a peck of pickled peppers
  words: [PECK, PEPPER, PETER, PICKLED, PIPER]
  also: [PEPPERS, PICK, PICKED, PICKLE]

- name: "Rhymes with \"chipper\""
  rule: {rhymes-with: CHIPPER}
  words: [CLIPPER, DIPPER, FLIPPER, KIPPER, SKIPPER, SLIPPER, ZIPPER]
  also: [BIG DIPPER, CHIPPER, NIPPER, RIPPER, STRIPPER, TIPPER]

- name: "Rhymes with \"crunch\""
  rule: {rhymes-with: CRUNCH}
  words: [BRUNCH, BUNCH, CRUNCH, HUNCH, LUNCH, MUNCH, PUNCH, SCRUNCH]
  also: [FRUIT PUNCH, PACKED LUNCH]

- name: "Rhymes with \"flunk\""
  rule: {rhymes-with: FLUNK}
  words: [BUNK, CHUNK, DRUNK, DUNK, HUNK, JUNK, SKUNK, SUNK, TRUNK]
  also: [CHIPMUNK, CLUNK, DEBUNK, FLUNK, FUNK, GUNK, MONK, PLUNK, PUNK, SHRUNK, SPUNK]

- name: "Rhymes with \"glitch\""
  rule: {rhymes-with: GLITCH}
  words: [DITCH, HITCH, ITCH, PITCH, SNITCH, STITCH, SWITCH, TWITCH, WITCH]
  also: [BEWITCH, ENRICH, GLITCH, KITSCH, MITCH, NICHE, OSTRICH, RICH, SANDWICH, TITCH, WHICH]

- name: "Rhymes with \"glower\""
  rule: {rhymes-with: GLOWER}
  words: [COWER, FLOWER, POWER, SHOWER, TOWER]
  also: [CAULIFLOWER, CORNFLOWER, DEVOUR, DOWER, EISENHOWER, ELDERFLOWER, EMPOWER, FLOUR, GLOWER, HOUR, LOWER, MAYFLOWER, MOWER, OUR, OVERPOWER, SCOUR, SOUR, SUNFLOWER, WALLFLOWER, WATCHTOWER]

- name: "Rhymes with \"gnash\""
  rule: {rhymes-with: GNASH}
  words: [BASH, CLASH, CRASH, FLASH, SLASH, SMASH, SPLASH, STASH, TRASH]
  also: [ASH, BACKSLASH, BALDERDASH, BRASH, CACHE, CASH, DASH, EYELASH, GASH, GNASH, GOULASH, HASH, LASH, MASH, MISHMASH, MOUSTACHE, PANACHE, QUASH, RASH, SASH, SQUASH, THRASH, WASH]

- name: "Rhymes with \"mumble\""
  rule: {rhymes-with: MUMBLE}
  words: [BUMBLE, CRUMBLE, FUMBLE, GRUMBLE, HUMBLE, JUMBLE, RUMBLE, STUMBLE, TUMBLE]
  also: [DUMBBELL, MUMBLE, SCUMBLE, UMBEL]

- name: "Rhymes with \"pocket\""
  rule: {rhymes-with: POCKET}
  words: [DOCKET, LOCKET, POCKET, ROCKET, SOCKET, SPROCKET]
  also: [AIR POCKET, BROCKET, CROCKET, CROCKETT, PICKPOCKET, SKYROCKET]

- name: "Rhymes with \"scruff\""
  rule: {rhymes-with: SCRUFF}
  words: [BLUFF, BUFF, CUFF, FLUFF, GRUFF, HUFF, PUFF, STUFF]
  also: [CREAM PUFF, DANDRUFF, DUFF, ENOUGH, GUFF, HANDCUFF, MACDUFF, MUFF, REBUFF, ROUGH, RUFF, SCRUFF, SCUFF, SNUFF, TOUGH]

- name: "Rhymes with \"shush\""
  rule: {rhymes-with: SHUSH}
  words: [BLUSH, BRUSH, CRUSH, FLUSH, MUSH, PLUSH, RUSH, SLUSH]
  also: [AIRBRUSH, BULRUSH, BUSH, GUSH, HUSH, LUSH, PAINTBRUSH, PUSH, SHUSH, THRUSH, TOOTHBRUSH]

- name: "Rhymes with \"snatch\""
  rule: {rhymes-with: SNATCH}
  words: [BATCH, CATCH, HATCH, LATCH, MATCH, PATCH, SCRATCH, THATCH]
  also: [ATTACH, DETACH, DISPATCH, EYEPATCH, REMATCH, SNATCH, SWATCH, WATCH]

- name: "Rhymes with \"splatter\""
  rule: {rhymes-with: SPLATTER}
  words: [BATTER, CHATTER, CLATTER, FLATTER, HATTER, LATTER, MATTER, PATTER, PLATTER, SCATTER, SHATTER]
  also: [ANTIMATTER, FATTER, MAD HATTER, NATTER, RATTER, SMATTER, SPATTER, SPLATTER, TATTER]

- name: Rock-a-bye baby on the treetop
  words: [BABY, BOUGH, CRADLE, ROCK]
  also: [BLOW, BREAK, BYE, FALL, TOP, TREE, TREETOP, WIND]

- name: "Tinker, tailor, soldier, sailor"
  words: [SAILOR, SOLDIER, SPY, TAILOR, TINKER]
  also: [BEGGAR, POOR MAN, RICH MAN, THIEF]
