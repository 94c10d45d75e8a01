- name: A different word with an accent on the E
  favourite: yes
  rule: {said-two-ways: {EXPOSE: "ex-poze / ex-po-zay", LAME: "laym / la-may", PATE: "payt / pa-tay", RESUME: "re-zoom / rez-oo-may", ROSE: "roze / ro-zay"}}
  words: [EXPOSE, LAME, PATE, RESUME, ROSE]
  also: [ATTACHE, CAFE, CHARGE, COUPE, CURE, DIVORCE, FRAPPE, GLACE, MATE, OLE, PASSE, PAVE, PIQUE, SAKE, SAUTE]

- name: Ending with a silent N
  rule: {silent: N}
  words: [AUTUMN, COLUMN, CONDEMN, HYMN, SOLEMN]
  also: [DAMN, LIMN]

- name: Pronounced differently with a capital letter
  favourite: yes
  rule: {said-two-ways: {JOB: jobb / johb, MUNCH: munch / moonk, NICE: nyce / neece, POLISH: "pollish / poh-lish", READING: reeding / redding, TANGIER: "tang-ee-er / tan-jeer"}}
  words: [JOB, NICE, POLISH, READING, TANGIER]
  also: [ANGERS, AUGUST, BEGIN, COLON, DEGAS, EWE, GUY, HERB, LENS, LIMA, MALE, MOBILE, MUNCH, NATAL, NESTLE, RAINIER, RAVEL, SAID, SCONE, SLOUGH, TOURS]

- name: Pronounced two ways
  rule: {said-two-ways: {ABUSE: "a-byooss / a-byooz", ADDRESS: "AD-dress / ad-DRESS", ALTERNATE: "-nit / -nate", ATTRIBUTE: "AT-tribute / at-TRIBUTE", AUGUST: "AW-gust / aw-GUST", AXES: "AK-siz / AK-seez", BASS: base / bass, BOW: boh / bough, BUFFET: "BUFF-it / BUFF-ay", CLOSE: klohss / klohz, COMBINE: "COM-bine / com-BINE", COMMUNE: "COM-mune / com-MUNE", COMPACT: "COM-pact / com-PACT", COMPOUND: "COM-pound / com-POUND", COMPRESS: "COM-press / com-PRESS", CONDUCT: "CON-duct / con-DUCT", CONFLICT: "CON-flict / con-FLICT", CONSERVE: "CON-serve / con-SERVE", CONSOLE: "CON-sole / con-SOLE", CONSORT: "CON-sort / con-SORT", CONSTRUCT: "CON-struct / con-STRUCT", CONTENT: "KON-tent / kun-TENT", CONTEST: "CON-test / con-TEST", CONTRACT: "CON-tract / con-TRACT", CONTRAST: "CON-trast / con-TRAST", CONVERSE: "CON-verse / con-VERSE", CONVERT: "CON-vert / con-VERT", CONVICT: "CON-vict / con-VICT", COOP: "koop / KOH-op", DEFECT: "DE-fect / de-FECT", DELEGATE: "-git / -gate", DESERT: "DEZ-ert / di-ZERT", DIGEST: "DI-gest / di-GEST", DISCOUNT: "DIS-count / dis-COUNT", DOES: duz / doze, DOVE: duv / dohv, DRAWER: "dror / draw-er", ENTRANCE: "EN-trunss / in-TRANCE", ESCORT: "ES-cort / es-CORT", ESTIMATE: "-mit / -mate", EVENING: "eev-ning / ee-ven-ing", EXCUSE: "ex-kyooss / ex-kyooz", EXPLOIT: "EX-ploit / ex-PLOIT", EXPORT: "EX-port / ex-PORT", EXTRACT: "EX-tract / ex-TRACT", GRADUATE: "-it / -ate", HOUSE: howss / howz, IMPORT: "IM-port / im-PORT", INCENSE: "IN-cense / in-CENSE", INCLINE: "IN-cline / in-CLINE", INCREASE: "IN-crease / in-CREASE", INSERT: "IN-sert / in-SERT", INSULT: "IN-sult / in-SULT", INTIMATE: "-mit / -mate", INVALID: "IN-vuh-lid / in-VAL-id", JOB: jobb / johb, LEAD: leed / led, LEARNED: "lernd / LER-nid", LIMA: "lee-ma / lie-ma", LIVE: liv / lyve, LIVES: livz / lyvz, LOWER: "loh-er / lau-er", MINUTE: "minnit / my-newt", MOBILE: "moh-byle / moh-beel", MODERATE: "-rit / -rate", MOPED: "mohpt / moh-ped", MOUTH: mowth / mowdh, NICE: nyce / neece, NUMBER: "num-ber / nummer", OBJECT: "OB-jikt / ub-JEKT", PATE: "payt / PAT-ay", PERFECT: "PER-fect / per-FECT", PERMIT: "PER-mit / per-MIT", POLISH: "pollish / poh-lish", PRESENT: prezzent / prizent, PRODUCE: "PRO-duce / pro-DUCE", PROGRESS: "PRO-gress / pro-GRESS", PROJECT: projekt / pruhjekt, PROTEST: "PRO-test / pro-TEST", PUTTING: "put-ing / putt-ing", READ: reed / red, READING: reeding / redding, REBEL: "RE-bel / re-BEL", RECORD: "RE-cord / re-CORD", REFUND: "RE-fund / re-FUND", REFUSE: "REF-yooss / ri-FYOOZ", REJECT: "RE-ject / re-JECT", RELAY: "RE-lay / re-LAY", RESUME: "re-zoom / rez-oo-may", ROSE: "rohz / roh-ZAY", ROW: roh / rau, SAKE: "sayk / sah-kee", SEPARATE: "-rit / -rate", SEWER: "soo-er / soh-er", SHOWER: "shau-er / shoh-er", SLOUGH: slau / sluff, SOW: soh / sau, SUBJECT: "SUB-ject / sub-JECT", SURVEY: "SUR-vey / sur-VEY", SUSPECT: "SUS-pect / sus-PECT", TEAR: tier / tare, TORMENT: "TOR-ment / tor-MENT", TOWER: "tau-er / toh-er", TRANSFER: "TRANS-fer / trans-FER", TRANSPORT: "TRANS-port / trans-PORT", UPSET: "UP-set / up-SET", USE: yooss / yooz, WIND: winned / wined, WOUND: woond / wownd}}
  words: [BASS, BOW, DOVE, ENTRANCE, LEAD, MINUTE, RESUME, TEAR, WIND]
  also: [ABSTRACT, ACCENT, ADVOCATE, AGAPE, AGED, ALLY, ANIMATE, APPROPRIATE, APPROXIMATE, ARE, ARTICULATE, ASSOCIATE, AUGUST, BASES, BLESSED, BOLOGNA, BOWS, BUFFET, CHILE, COAX, COLLECT, COMBAT, COMBINE, CONCERT, CONCRETE, CONSCRIPT, CONSOLE, CONTENTS, CONVERSE, CROOKED, CURATE, DECREASE, DELIBERATE, DENIER, DESERT, DESERTS, DETAIL, DISCARD, DISCHARGE, DOGGED, DOWNLOAD, DUPLICATE, ELABORATE, ENVELOPE, ESSAY, EVENING, EXCESS, EXPOSE, FERMENT, FINANCE, FLOWER, FORTE, GILL, GRAVE, IMPACT, IMPLANT, IMPRINT, INDENT, INTERN, INVITE, JAGGED, JOB, LAME, LASSO, LATHER, MANDATE, MARE, MATE, MOLE, MOPED, MOW, MULTIPLY, NATAL, OFFSET, OVERFLOW, OVERHAUL, OVERLAP, OVERLOAD, PACE, PASTY, PEAKED, PENSION, PERFUME, PERIODIC, PIANO, PRAYER, PRECEDENT, PREFIX, PRESENT, PRIMER, PROCEEDS, PROCESS, PROJECT, PROSPECT, RAGGED, RAMPAGE, REBEL, RECALL, RECESS, RECOUNT, RECOVER, RECREATION, REFILL, REFORM, REFUND, RELAPSE, REMAKE, REPRESS, RERUN, RESEARCH, RESENT, RESERVE, RESIGN, RESOLVE, RESORT, RETREAT, REWRITE, ROUTER, ROWS, RUGGED, SALVE, SECOND, SEGMENT, SEWER, SINGER, SKIED, SLAVER, SUPPLY, SUPPOSED, TARRY, TEARS, TIER, TINGED, TRANSFORM, UPBEAT, UPGRADE, VIOLA, WICKED, WINDS]

- name: "Said another way, it's on the menu"
  favourite: yes
  rule: {said-two-ways: {SAKE: sayk / sahkee, MOLE: mohl / mohlay, PATE: payt / patay, ROSE: rohz / rohzay, BASS: base / bass, BUFFET: buffit / buffay}}
  words: [BASS, MOLE, PATE, ROSE, SAKE]
  also: [BUFFET, CHILE, DESERT, LIMA, MATE, PRODUCE, RAGOUT]

- name: Said like three letters
  rule: {said-as-letters: {ENEMY: N-M-E, ENERGY: N-R-G, ODIOUS: O-D-S, TEDIOUS: T-D-S, DEVIOUS: D-V-S, ESCAPEE: S-K-P, ENTITY: N-T-T, ECSTASY: X-T-C}}
  words: [DEVIOUS, ENEMY, ESCAPEE, ODIOUS, TEDIOUS]
  also: [ARCADIA, AVIARY, CAYENNE, EFFIGY, ELEGY, ENERGY, ENVIOUS, OPIUM]
