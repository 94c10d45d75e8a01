- name: Sound like needlework words
  rule: {sounds-like: {DIE: DYE, NIT: KNIT, PEARL: PURL, SEEM: SEAM, SOW: SEW, TAYLOR: TAILOR}}
  words: [DIE, NIT, PEARL, SEEM, SOW, TAYLOR]
  also: [AYE, BASED, BEAU, BOUGH, CHORD, NOT]

- name: Sound like things at a wedding
  rule: {sounds-like: {ALTER: ALTAR, BRIDLE: BRIDAL, FLOUR: FLOWER, GUESSED: GUEST, VALE: VEIL, WRING: RING}}
  words: [ALTER, BRIDLE, FLOUR, GUESSED, VALE, WRING]
  also: [BANNED, BELLE, HIM, ISLE, MADE, MARY, MERRY, NOT, RIGHT, THAI]

- name: Sound like pronouns
  rule: {sounds-like: {EYE: I, HOUR: OUR, HYMN: HIM, WEE: WE, YEW: YOU, YORE: YOUR}}
  words: [EYE, HOUR, HYMN, WEE, YEW, YORE]
  also: [ARE, AYE, EWE, HOURS, THERE, WITCH, WON]

- name: Sound like hellos and goodbyes
  rule: {sounds-like: {BUY: BYE, CHOW: CIAO, HAY: HEY, HIGH: HI, KNIGHT: NIGHT, MOURNING: MORNING}}
  words: [BUY, CHOW, HAY, HIGH, KNIGHT, MOURNING]
  also: [HALE, HALO, HIGHER, HIRE, PIECE, WAIVE]

- name: Sound like yes or no, in one language or another
  rule: {sounds-like: {EYE: AYE, KNOW: "NO", NEIGH: NAY, NINE: NEIN, SEA: SI, WEE: OUI}}
  words: [EYE, KNOW, NEIGH, NINE, SEA, WEE]
  also: [KNOT, NET, SEE, SHORE, WE]

- name: Sound like letters in the plural
  rule: {sounds-like: {EASE: E'S, OWES: O'S, SEIZE: C'S, TEASE: T'S, USE: U'S, WISE: Y'S}}
  words: [EASE, OWES, SEIZE, TEASE, USE, WISE]
  also: [AYES, BEES, CUES, EWES, EYES, GEEZ, HOURS, JAYS, JEEZ, PEAS, QUEUES, SEAS, SEES, TEAS, TEES, YEWS]

- name: Sound like animals in the plural
  rule: {sounds-like: {DOZE: DOES, NEWS: GNUS, RAISE: RAYS, RUSE: ROOS, USE: EWES, WALES: WHALES}}
  words: [DOZE, RAISE, RUSE, USE, WALES]
  also: [FLEECE, LINKS, NEWS]

- name: Sound like famous authors
  rule: {sounds-like: {AUSTIN: AUSTEN, CAROL: CARROLL, GREEN: GREENE, ROLLING: ROWLING, WILD: WILDE, WOLF: WOOLF}}
  words: [AUSTIN, CAROL, GREEN, ROLLING, WILD, WOLF]
  also: [DOLL, DONE, PAIN, PANE, PEEPS, SHORE, STERN, WAR]

- name: Sound like film stars' surnames
  rule: {sounds-like: {CANE: CAINE, CREWS: CRUISE, CROW: CROWE, GEAR: GERE, PIT: PITT, WANE: WAYNE}}
  words: [CANE, CREWS, CROW, GEAR, PIT, WANE]
  also: [BAIL, BURY, FOX, LORE, MOOR, MORE, PEN]

- name: Sound like pop groups
  rule: {sounds-like: {BEETLES: BEATLES, BIRDS: BYRDS, GORILLAS: GORILLAZ, IN EXCESS: INXS, MONKEYS: MONKEES, YOU TOO: "U2"}}
  words: [BEETLES, BIRDS, GORILLAS, IN EXCESS, MONKEYS, YOU TOO]
  also: [BEETLE, CORN, ECSTASY, FISH, IN SYNC, OUTCAST, STICKS, WEEKEND]

- name: Sound like apps and websites
  rule: {sounds-like: {FLICKER: FLICKR, LIFT: LYFT, READ IT: REDDIT, TICK TOCK: TIKTOK, TUMBLER: TUMBLR}}
  words: [FLICKER, LIFT, READ IT, TICK TOCK, TUMBLER]
  also: [FIVER, GOOGOL, GRINDER, LINKED IN]

- name: Sound like what outlaws do
  rule: {sounds-like: {CHUTE: SHOOT, FLEA: FLEE, LUTE: LOOT, RUSSELL: RUSTLE, SLEIGH: SLAY, STEEL: STEAL}}
  words: [CHUTE, FLEA, LUTE, RUSSELL, SLEIGH, STEEL]
  also: [HYDE, PRAY, SEAS]

- name: Sound like words to do with crying
  rule: {sounds-like: {BALL: BAWL, MORN: MOURN, TIER: TEAR, WHALE: WAIL, WHOA: WOE, WINE: WHINE}}
  words: [BALL, MORN, TIER, WHALE, WHOA, WINE]
  also: [BLEW, GROWN, MORNING, SIZE]

- name: Sound like ways to look
  rule: {sounds-like: {AYE: EYE, PEAK: PEEK, PIER: PEER, POUR: PORE, SEA: SEE, STAIR: STARE}}
  words: [AYE, PEAK, PIER, SEA, STAIR]
  also: [PIQUE, POUR, RED, REED, SCENE, SEAS, SEIZE]

- name: Sound like orders from a recipe
  rule: {sounds-like: {BASED: BASTE, BEET: BEAT, GREAT: GRATE, GREECE: GREASE, MINTS: MINCE, NEED: KNEAD}}
  words: [BASED, BEET, GREAT, GREECE, MINTS, NEED]
  also: [BRAKE, CORPS, FLOWER, PAIR, PEAL, PEAR, PORE, RAP, ROLE, WAY, WEIGHT, WHEY]

- name: Sound like how you feel when ill
  rule: {sounds-like: {FEINT: FAINT, HORSE: HOARSE, PAIL: PALE, SIC: SICK, SOAR: SORE, WEEK: WEAK, FLEW: FLU, PANE: PAIN}}
  words: [FEINT, FLEW, HORSE, PAIL, PANE, SIC, SOAR, WEEK]
  also: [ALE, BLEW, CHILE, COFFIN, FLUE, SAW]

- name: Sound like things in a castle
  rule: {sounds-like: {CANON: CANNON, MOTE: MOAT, NIGHT: KNIGHT, PRINTS: PRINCE, SOARED: SWORD, THROWN: THRONE}}
  words: [CANON, MOTE, NIGHT, PRINTS, SOARED, THROWN]
  also: [AIR, BARREN, HAUL, MADE, MALE, RAIN, REIN, SELL, SELLER, STARE, SURF]

- name: Sound like parts of a lion
  rule: {sounds-like: {CLAUSE: CLAWS, FIR: FUR, HYDE: HIDE, MAINE: MANE, PAUSE: PAWS, TALE: TAIL}}
  words: [CLAUSE, FIR, HYDE, MAINE, PAUSE, TALE]
  also: [AYE, FEAT, HARE, HART, KNOWS, MAIN, MUSSEL, POOR, PORE, POUR, RAW, TOW]

- name: Sound like words to do with books
  rule: {sounds-like: {CEREAL: SERIAL, FORWARD: FOREWORD, PROS: PROSE, REED: READ, RIGHT: WRITE, TAIL: TALE}}
  words: [CEREAL, FORWARD, PROS, REED, RIGHT, TAIL]
  also: [RED, SIGHT]

- name: Sound like prepositions
  rule: {sounds-like: {BUY: BY, FOUR: FOR, INN: IN, PASSED: PAST, THREW: THROUGH, TWO: TO, BYE: BY}}
  words: [BUY, BYE, FOUR, INN, PASSED, THREW, TWO]
  also: [AIR, BUTT, FIR, FORE, FUR, HEIR, OAR, ORE, PURR, TOO]

- name: Sound like Christmas things
  rule: {sounds-like: {BELLE: BELL, CLAUSE: CLAUS, FUR: FIR, PRESENCE: PRESENTS, RAIN DEAR: REINDEER, SLAY: SLEIGH}}
  words: [BELLE, CLAUSE, FUR, PRESENCE, RAIN DEAR, SLAY]
  also: [BEAU, BOUGH, BURY, CLAWS, COLE, EAVE, HIM, IN, MARY, PIECE, RAP]

- name: Sound like words from a workout
  rule: {sounds-like: {CORPS: CORE, FLECKS: FLEX, JIM: GYM, MUSSEL: MUSCLE, PECKS: PECS, WAIT: WEIGHT, PECK: PEC}}
  words: [CORPS, FLECKS, JIM, MUSSEL, PECK, WAIT]
  also: [HIT, LAPSE, MATT, PANE, PECKS, PEDDLE, RHO, ROE, WASTE]

- name: Sound like military words
  rule: {sounds-like: {BASS: BASE, CORE: CORPS, GORILLA: GUERRILLA, KERNEL: COLONEL, NAVEL: NAVAL, WORE: WAR, COO: COUP}}
  words: [BASS, COO, CORE, GORILLA, KERNEL, NAVEL, WORE]
  also: [CANON, CHUTE, FOUGHT, PIECE, SOARED]

- name: Sound like things on a farm
  rule: {sounds-like: {BAIL: BALE, FOUL: FOWL, HEARD: HERD, HEY: HAY, MAZE: MAIZE, YOLK: YOKE}}
  words: [BAIL, FOUL, HEARD, HEY, MAZE, YOLK]
  also: [BEAT, BORE, CARAT, CEDE, HO, HOARSE, LEAK, SERIAL, SEW, STYLE, WHOA, WRY, YEW]
