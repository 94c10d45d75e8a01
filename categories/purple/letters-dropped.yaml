- name: Scoundrels minus the first letter
  rule: {drops-first: [BRUTE, CAD, CHEAT, CON, CROOK, CUR, FIEND, HEEL, IMP, KNAVE, LOUSE, LOUT, PUNK, RAKE, RASCAL, RAT, ROGUE, ROTTER, SCAMP, SWINE, THUG, VILLAIN]}
  words: [CAMP, HEAT, HUG, NAVE, OTTER, ROOK, WINE]

- name: Ways to clean, minus the first letter
  rule: {drops-first: [BATHE, BRUSH, BUFF, CLEAN, DUST, FLUSH, HOSE, LAUNDER, MOP, POLISH, RINSE, RUB, SCOUR, SCRUB, SHINE, SOAK, SOAP, SPONGE, SWAB, SWEEP, TIDY, VACUUM, WASH, WAX, WIPE]}
  words: [ASH, LEAN, LUSH, OAK, RUSH, WEEP]

- name: Animal noises minus the first letter
  rule: {drops-first: [BAA, BARK, BAY, BLEAT, BRAY, BUZZ, CAW, CHEEP, CHIRP, CLUCK, COO, CROAK, CROW, GOBBLE, GROWL, GRUNT, HISS, HONK, HOOT, HOWL, HUM, LOW, MEOW, MEW, MOO, NEIGH, OINK, PURR, QUACK, ROAR, SNARL, SQUEAK, TWEET, WOOF, YAP, YELP, YIP]}
  words: [ARK, INK, LUCK, OAR, OWL, RAY]
