- name: Sound like things at a wedding
  rule: {sounds-like: {ALTER: ALTAR, BRIDLE: BRIDAL, FLOUR: FLOWER, GUESSED: GUEST, VALE: VEIL, WRING: RING}}
  words: [ALTER, FLOUR, GUESSED, VALE, WRING]
  also: [BANNED, BELLE, BRIDLE, HIM, ISLE, MADE, MARY, MERRY, NOT, RIGHT, THAI]

- name: Sound like hellos and goodbyes
  rule: {sounds-like: {BUY: BYE, CHOW: CIAO, HAY: HEY, HIGH: HI, KNIGHT: NIGHT, MOURNING: MORNING}}
  words: [BUY, CHOW, HAY, HIGH, MOURNING]
  also: [HALE, HALO, HIGHER, HIRE, KNIGHT, PIECE, WAIVE]

- name: "Sound like yes or no, in one language or another"
  favourite: yes
  rule: {sounds-like: {EYE: AYE, KNOW: "NO", NEIGH: NAY, NINE: NEIN, SEA: SI, WEE: OUI}}
  words: [EYE, KNOW, NEIGH, NINE, SEA, WEE]
  also: [KNOT, NET, SEE, SHORE, WE]

- name: Sound like letters in the plural
  rule: {sounds-like: {EASE: E'S, OWES: O'S, SEIZE: C'S, TEASE: T'S, USE: U'S, WISE: Y'S, PEAS: P'S}}
  words: [EASE, PEAS, SEIZE, TEASE, WISE]
  also: [AYES, BEES, CUES, EWES, EYES, GEEZ, HOURS, JAYS, JEEZ, OWES, QUEUES, SEAS, SEES, TEAS, TEES, USE, YEWS]

- name: Sound like pop groups
  rule: {sounds-like: {BEETLES: BEATLES, BIRDS: BYRDS, GORILLAS: GORILLAZ, IN EXCESS: INXS, MONKEYS: MONKEES, YOU TOO: U2}}
  words: [BEETLES, BIRDS, GORILLAS, MONKEYS, YOU TOO]
  also: [BEETLE, CORN, ECSTASY, FISH, OUTCAST, STICKS, WEEKEND]

- name: Sound like ways to look
  rule: {sounds-like: {AYE: EYE, PEAK: PEEK, PIER: PEER, POUR: PORE, SEA: SEE, STAIR: STARE}}
  words: [AYE, PEAK, PIER, SEA, STAIR]
  also: [PIQUE, POUR, RED, REED, SCENE, SEAS, SEIZE]

- name: Sound like orders from a recipe
  favourite: yes
  rule: {sounds-like: {BASED: BASTE, BEET: BEAT, GREAT: GRATE, GREECE: GREASE, MINTS: MINCE, NEED: KNEAD, WHEY: WEIGH, PEAL: PEEL, PORE: POUR}}
  words: [BEET, GREAT, NEED, PEAL, PORE, WHEY]
  also: [BASED, BRAKE, CORPS, FLOWER, GREECE, MINTS, PAIR, PEAR, RAP, ROLE, WAY, WEIGHT]

- name: Sound like how you feel when ill
  rule: {sounds-like: {FEINT: FAINT, HORSE: HOARSE, PAIL: PALE, SIC: SICK, SOAR: SORE, WEEK: WEAK, FLEW: FLU, PANE: PAIN, HERTZ: HURTS}}
  words: [FLEW, HORSE, PAIL, PANE, SOAR, WEEK]
  also: [ALE, BLEW, CHILE, COFFIN, FEINT, FLUE, HERTZ, SAW, SIC]

- name: Sound like parts of a lion
  favourite: yes
  rule: {sounds-like: {CLAUSE: CLAWS, FIR: FUR, HYDE: HIDE, MAINE: MANE, PAUSE: PAWS, TALE: TAIL}}
  words: [CLAUSE, FIR, MAINE, PAUSE, TALE]
  also: [AYE, FEAT, HARE, HART, HYDE, KNOWS, MAIN, MUSSEL, POOR, PORE, POUR, RAW, TOW]

- name: Sound like Christmas things
  rule: {sounds-like: {BELLE: BELL, CLAUSE: CLAUS, FUR: FIR, PRESENCE: PRESENTS, RAIN DEAR: REINDEER, SLAY: SLEIGH}}
  words: [BELLE, CLAUSE, FUR, PRESENCE, SLAY]
  also: [BEAU, BOUGH, BURY, CLAWS, COLE, EAVE, HIM, IN, MARY, PIECE, RAP]

- name: Sound like words from a workout
  rule: {sounds-like: {CORPS: CORE, FLECKS: FLEX, JIM: GYM, MUSSEL: MUSCLE, PECKS: PECS, WAIT: WEIGHT, PECK: PEC}}
  words: [CORPS, FLECKS, JIM, MUSSEL, PECK, WAIT]
  also: [HIT, LAPSE, MATT, PANE, PECKS, PEDDLE, RHO, ROE, WASTE]

- name: Sound like things on a farm
  rule: {sounds-like: {BAIL: BALE, FOUL: FOWL, HEARD: HERD, HEY: HAY, MAZE: MAIZE, YOLK: YOKE}}
  words: [BAIL, FOUL, HEARD, HEY, MAZE]
  also: [BEAT, BORE, CARAT, CEDE, HO, HOARSE, LEAK, SERIAL, SEW, STYLE, WHOA, WRY, YEW, YOLK]
