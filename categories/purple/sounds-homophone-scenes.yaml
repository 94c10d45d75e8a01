- name: Sound like nationalities
  rule: {sounds-like: {CHECK: CZECH, DEIGN: DANE, FIN: FINN, POLL: POLE, SUEDE: SWEDE, TIE: THAI}}
  words: [CHECK, DEIGN, FIN, POLL, SUEDE, TIE]
  also: [BASK, CHEQUE, CURD, FINISH, LAP, RUSHING]

- name: Sound like theatre words
  rule: {sounds-like: {ISLE: AISLE, QUEUE: CUE, REVIEW: REVUE, ROLL: ROLE, SEEN: SCENE, TROOP: TROUPE}}
  words: [ISLE, QUEUE, REVIEW, ROLL, SEEN, TROOP]
  also: [AXE, BEAU, BOOZE, BOUGH, RHO, ROE, TEAR]

- name: Sound like words from a bakery
  rule: {sounds-like: {BRED: BREAD, DOE: DOUGH, FLOWER: FLOUR, NEED: KNEAD, ROLE: ROLL, TORT: TORTE, WRY: RYE}}
  words: [BRED, DOE, FLOWER, NEED, ROLE, TORT, WRY]
  also: [MAZE, MOOSE, NONE, NUN, PETER, PI, RAYS, WAY, WHEY]

- name: Sound like numbers
  rule: {sounds-like: {ATE: EIGHT, FORE: FOUR, FORTH: FOURTH, TOO: TWO, WON: ONE}}
  words: [ATE, FORE, FORTH, TOO, WON]
  also: [FORTE, NUN, SICKS, TENSE]

- name: Sound like words about time
  rule: {sounds-like: {DAZE: DAYS, EAVE: EVE, KNIGHT: NIGHT, MOURNING: MORNING, SUNDAE: SUNDAY, WEAK: WEEK}}
  words: [DAZE, EAVE, KNIGHT, MOURNING, SUNDAE, WEAK]
  also: [DUNE, OUR, PASSED]

- name: Sound like letters of the Greek alphabet
  rule: {sounds-like: {MEW: MU, NEW: NU, PIE: PI, ROE: RHO, SIGH: PSI}}
  words: [MEW, NEW, PIE, ROE, SIGH]
  also: [BEATER, CAPPER, EATER, FEE, FIE, GNU, KNEW, MOO, ROW, TOW]

- name: Sound like computer jargon
  rule: {sounds-like: {BITE: BYTE, CASH: CACHE, FISHING: PHISHING, LYNX: LINKS, SIGHT: SITE, SINK: SYNC}}
  words: [BITE, CASH, FISHING, LYNX, SIGHT, SINK]
  also: [CEREAL, CHORD, CORPS, CUE, FISH, MALE, QUAY, ROUTE, SELL]

- name: Sound like trees
  rule: {sounds-like: {BEACH: BEECH, CYPRUS: CYPRESS, EWE: YEW, FUR: FIR, PAIR: PEAR, PLAIN: PLANE}}
  words: [BEACH, CYPRUS, EWE, FUR, PAIR, PLAIN]
  also: [PLUMB, POPULAR, TEE, WOULD]

- name: Sound like parts of a tree
  rule: {sounds-like: {BOW: BOUGH, CEDE: SEED, FLOUR: FLOWER, NOT: KNOT, ROUTE: ROOT, WOULD: WOOD}}
  words: [BOW, CEDE, FLOUR, NOT, WOULD]
  also: [BURY, CHUTE, ROUTE, WRING]

- name: Sound like birds
  rule: {sounds-like: {CROWE: CROW, FOUL: FOWL, MINOR: MYNAH, SIGNET: CYGNET, TURN: TERN, TWO CAN: TOUCAN, PETROL: PETREL}}
  words: [CROWE, FOUL, PETROL, SIGNET, TURN, TWO CAN]
  also: [CHIC, MINER, MINOR, PUFFING, ROCK, ROUGH]

- name: Sound like weather words
  rule: {sounds-like: {CHILE: CHILLY, DUE: DEW, HALE: HAIL, MISSED: MIST, REIGN: RAIN, SON: SUN}}
  words: [CHILE, DUE, HALE, MISSED, REIGN, SON]
  also: [DO, FARE, HEIR, HI, LIGHTENING, RAISE, REIN]

- name: Sound like something to drink
  rule: {sounds-like: {AIL: ALE, BOOS: BOOZE, COCO: COCOA, TEE: TEA, WHINE: WINE, WRY: RYE}}
  words: [AIL, BOOS, COCO, TEE, WHINE, WRY]
  also: [BRUISE, DEUCE, LOGGER]

- name: Sound like words to do with horses
  rule: {sounds-like: {BRIDAL: BRIDLE, GATE: GAIT, MAIN: MANE, NAY: NEIGH, RAIN: REIN, WOE: WHOA}}
  words: [BRIDAL, GATE, MAIN, NAY, RAIN, WOE]
  also: [BAIL, HEY, HO, HOARSE, HOE, MAINE, MAYOR, REIGN, ROAD, SHOO, TALE]

- name: Sound like things in a church
  rule: {sounds-like: {ALTER: ALTAR, HIM: HYMN, ISLE: AISLE, KNAVE: NAVE, NONE: NUN, PREY: PRAY, RIGHT: RITE}}
  words: [ALTER, HIM, ISLE, KNAVE, NONE, PREY, RIGHT]
  also: [BELLE, CANNON, PEEL, PROFIT, SENSOR, SEOUL, SOLE, WHINE]

- name: Sound like things down a mine
  rule: {sounds-like: {COLE: COAL, LOAD: LODE, OAR: ORE, SEEM: SEAM, VAIN: VEIN, MINOR: MINER}}
  words: [COLE, LOAD, MINOR, OAR, SEEM, VAIN]
  also: [LED, MIND, OR, PITT, QUARTS, STEAL, WHOLE]

- name: Sound like ways to travel
  rule: {sounds-like: {CREWS: CRUISE, FAIRY: FERRY, HANDSOME: HANSOM, PLAIN: PLANE, SALE: SAIL, SLAY: SLEIGH}}
  words: [CREWS, FAIRY, PLAIN, SALE, SLAY]
  also: [FLU, FLUE, HANDSOME, HEIR, HOARSE, PEDDLE, RHO, ROE, ROME, SEE]

- name: Sound like bits of a bicycle
  rule: {sounds-like: {AXEL: AXLE, BELLE: BELL, BREAK: BRAKE, PEDDLE: PEDAL, WEAL: WHEEL}}
  words: [AXEL, BELLE, BREAK, PEDDLE, WEAL]
  also: [PETAL, STEAL, TIRE]

- name: Sound like poker terms
  rule: {sounds-like: {CZECH: CHECK, PEAR: PAIR, RAYS: RAISE, SPAYED: SPADE, STEAK: STAKE, STRAIT: STRAIGHT}}
  words: [CZECH, PEAR, RAYS, SPAYED, STEAK, STRAIT]
  also: [AUNTIE, CACHE, CHEQUE, HART, HI, SEA, WHOLE]

- name: Sound like golf words
  rule: {sounds-like: {COARSE: COURSE, FOUR: FORE, LYNX: LINKS, RUFF: ROUGH, TEA: TEE, WHOLE: HOLE}}
  words: [COARSE, FOUR, LYNX, RUFF, TEA, WHOLE]
  also: [BAWL, TEASE, WOULD]

- name: Sound like words heard at a trial
  rule: {sounds-like: {BALE: BAIL, COUNCIL: COUNSEL, FIND: FINED, GILT: GUILT, PLEASE: PLEAS, SELL: CELL}}
  words: [BALE, COUNCIL, FIND, GILT, PLEASE, SELL]
  also: [CAUGHT, LEAN, LORE, QUART, STEEL]

- name: Sound like words from a geometry lesson
  rule: {sounds-like: {ARK: ARC, CORD: CHORD, PIE: PI, SIGHED: SIDE, SIGN: SINE}}
  words: [ARK, CORD, PIE, SIGHED, SIGN]
  also: [BASS, PLAIN, ROUTE, STRAIT]

- name: Sound like units of measurement
  rule: {sounds-like: {BITE: BYTE, CARROT: CARAT, FEAT: FEET, HURTS: HERTZ, JEWEL: JOULE, NOT: KNOT}}
  words: [BITE, CARROT, FEAT, HURTS, JEWEL, NOT]
  also: [CHORD, DAZE, DUAL, DUEL, LEADER, METER, OUR, WEAK, WHAT]

- name: Sound like features of a landscape
  rule: {sounds-like: {CREAK: CREEK, MORE: MOOR, PEEK: PEAK, PLANE: PLAIN, STEP: STEPPE, VEIL: VALE}}
  words: [CREAK, PEEK, PLANE, STEP, VEIL]
  also: [AISLE, BEECH, DESSERT, JUNE, LOCK, MORE, PIQUE, SEE, STRAIGHT, WOULD]
