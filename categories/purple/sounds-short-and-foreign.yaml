- name: Said like a letter and a number together
  rule: {said-as-letters: {BEFORE: "B-4", BENIGN: "B-9", CANINE: "K-9", FORTY: "4-T", TENNIS: "10-S", YOU TOO: "U-2"}}
  words: [BEFORE, BENIGN, CANINE, FORTY, TENNIS, YOU TOO]
  also: [ANYONE, ASININE, CREATE, EIGHTY, FOREX, NINETY, SEVENTY, SIXTY]

- name: Names said like two letters
  rule: {said-as-letters: {ARTIE: R-T, CASEY: K-C, ELLEN: L-N, ELSIE: L-C, IVY: I-V, KATIE: K-T}}
  words: [ARTIE, CASEY, ELLEN, ELSIE, IVY, KATIE]
  also: [ABIE, DEEDEE, EDIE, EFFIE, ELLIE, EMMY, ESSIE, EVIE, GIGI, JAYCEE, OPIE]

- name: Pronounced differently with a capital letter
  favourite: yes
  rule: {said-two-ways: {JOB: "jobb / johb", MUNCH: "munch / moonk", NICE: "nyce / neece", POLISH: "pollish / poh-lish", READING: "reeding / redding", TANGIER: "tang-ee-er / tan-jeer"}}
  words: [JOB, MUNCH, NICE, POLISH, READING, TANGIER]
  also: [ANGERS, AUGUST, BEGIN, COLON, DEGAS, EWE, GUY, HERB, LENS, LIMA, MALE, MOBILE, NATAL, NESTLE, RAINIER, RAVEL, SAID, SCONE, SLOUGH, TOURS]

- name: Blends of two words
  rule: {short-for: {BRUNCH: "BREAKFAST + LUNCH", MOTEL: "MOTOR + HOTEL", SITCOM: "SITUATION + COMEDY", SMOG: "SMOKE + FOG", SPORK: "SPOON + FORK", VELCRO: "VELOURS + CROCHET", BREXIT: "BRITAIN + EXIT"}}
  words: [BREXIT, BRUNCH, MOTEL, SITCOM, SMOG, SPORK]
  also: [BIOPIC, BIT, BLOG, BOLLYWOOD, BOTOX, CHORTLE, CYBORG, EMAIL, EMOTICON, ENDORPHIN, FORTNIGHT, GLAMPING, HANGRY, INTEL, INTERNET, JEGGINGS, LIGER, MOCKTAIL, MODEM, MOPED, NETFLIX, PIXEL, PODCAST, POKEMON, ROMCOM, SKORT, SPAM, TRANSISTOR, VELCRO, WEBINAR]

- name: "Initials B.C."
  rule: {initials: BC}
  words: [BAR CODE, BLACK CAT, BLUE CHEESE, BOOK CLUB, BOOT CAMP, BUMPER CAR]
