- name: "Rhymes with \"mumble\""
  rule: {rhymes-with: MUMBLE}
  words: [BUMBLE, CRUMBLE, FUMBLE, GRUMBLE, HUMBLE, JUMBLE, RUMBLE, STUMBLE, TUMBLE]
  also: [DUMBBELL, MUMBLE, SCUMBLE, UMBEL]

- name: "Rhymes with \"splatter\""
  rule: {rhymes-with: SPLATTER}
  words: [BATTER, CHATTER, CLATTER, FLATTER, HATTER, LATTER, MATTER, PATTER, PLATTER, SCATTER, SHATTER]
  also: [ANTIMATTER, FATTER, MAD HATTER, NATTER, RATTER, SMATTER, SPATTER, SPLATTER, TATTER]

- name: "Rhymes with \"clump\""
  rule: {rhymes-with: CLUMP}
  words: [BUMP, DUMP, HUMP, JUMP, LUMP, PLUMP, PUMP, RUMP, SLUMP, STUMP, THUMP]
  also: [CHUMP, CLUMP, CRUMP, FRUMP, GAZUMP, GRUMP, GUMP, HIGH JUMP, LONG JUMP, MUMP, SPEED BUMP, SUMP, TRUMP, UMP, WHUMP]

- name: "Rhymes with \"splash\""
  rule: {rhymes-with: SPLASH}
  words: [ASH, BASH, CASH, CLASH, CRASH, DASH, FLASH, HASH, MASH, RASH, SLASH, SMASH, SPLASH, STASH, TRASH]
  also: [BACKLASH, BRASH, CACHE, EYELASH, GASH, GNASH, GOULASH, LASH, MISHMASH, MOUSTACHE, MUSTACHE, NASH, PANACHE, REHASH, SASH, THRASH, WHIPLASH]

- name: "Rhymes with \"think\""
  rule: {rhymes-with: THINK}
  words: [BLINK, BRINK, CLINK, DRINK, INK, LINK, MINK, PINK, SHRINK, SINK, SLINK, STINK, THINK, WINK]
  also: [CHINK, CUFFLINK, DINK, FINK, HOODWINK, ICE RINK, JINK, KINK, PLINK, RETHINK, RINK, SYNC, ZINC]

- name: "Rhymes with \"sunk\""
  rule: {rhymes-with: SUNK}
  words: [BUNK, CHIPMUNK, CHUNK, DEBUNK, DRUNK, DUNK, FUNK, HUNK, JUNK, MONK, PUNK, SKUNK, SUNK, TRUNK]
  also: [CLUNK, FLUNK, GUNK, PLUNK, SHRUNK, SLAM DUNK, SLUNK, SPUNK, STUNK, THUNK]

- name: "Rhymes with \"thank\""
  rule: {rhymes-with: THANK}
  words: [BANK, BLANK, CRANK, FLANK, FRANK, HANK, PLANK, RANK, SHANK, SWANK, TANK, YANK]
  also: [CLANK, DANK, DRANK, FRANC, LANK, OUTRANK, PIGGY BANK, PRANK, SANK, SHRANK, SPANK, STANK, THANK, THINK TANK]

- name: "Rhymes with \"scamp\""
  rule: {rhymes-with: SCAMP}
  words: [AMP, CAMP, CHAMP, CLAMP, CRAMP, DAMP, LAMP, RAMP, STAMP, TRAMP]
  also: [BOOT CAMP, DECAMP, ENCAMP, GRAMP, LAVA LAMP, REVAMP, SCAMP, TAMP, VAMP]

- name: "Rhymes with \"attach\""
  rule: {rhymes-with: ATTACH}
  words: [BATCH, CATCH, HATCH, LATCH, MATCH, PATCH, SCRATCH, THATCH]
  also: [ATTACH, DESPATCH, DETACH, DISPATCH, EYE PATCH, MISMATCH, NATCH, REMATCH, SNATCH, UNLATCH]

- name: "Rhymes with \"glitch\""
  rule: {rhymes-with: GLITCH}
  words: [DITCH, HITCH, ITCH, PITCH, RICH, SNITCH, STITCH, SWITCH, TWITCH, WITCH]
  also: [BEWITCH, ENRICH, GLITCH, KITSCH, MITCH, NICHE, OSTRICH, SANDWICH, TITCH, WHICH]

- name: "Rhymes with \"plush\""
  rule: {rhymes-with: PLUSH}
  words: [BLUSH, BRUSH, CRUSH, FLUSH, GUSH, HUSH, MUSH, PLUSH, RUSH, SLUSH, THRUSH]
  also: [AIRBRUSH, BULRUSH, GOLD RUSH, HAIRBRUSH, LUSH, PAINTBRUSH, ROYAL FLUSH, SHUSH, TOOTHBRUSH, TUSH]

- name: "Rhymes with \"enough\""
  rule: {rhymes-with: ENOUGH}
  words: [BLUFF, BUFF, CUFF, FLUFF, HUFF, PUFF, ROUGH, SNUFF, STUFF, TOUGH]
  also: [CHUFF, DUFF, EARMUFF, ENOUGH, GRUFF, GUFF, HANDCUFF, MACDUFF, MUFF, REBUFF, RUFF, SCRUFF, SCUFF, SLOUGH, TUFF]

- name: "Rhymes with \"shrug\""
  rule: {rhymes-with: SHRUG}
  words: [BUG, CHUG, DUG, HUG, JUG, MUG, PLUG, PUG, RUG, SHRUG, SLUG, SMUG, SNUG, TUG]
  also: [BEDBUG, DEBUG, DOUG, DRUG, EARPLUG, FUG, GLUG, HUMBUG, LADYBUG, LUG, THUG, TRUG, UGH, UNPLUG]

- name: "Rhymes with \"stutter\""
  rule: {rhymes-with: STUTTER}
  words: [BUTTER, CLUTTER, CUTTER, FLUTTER, GUTTER, MUTTER, PUTTER, SHUTTER, SPLUTTER, SPUTTER, UTTER]
  also: [AFLUTTER, DECLUTTER, NUTTER, STRUTTER, STUTTER, WOODCUTTER]

- name: "Rhymes with \"quicker\""
  rule: {rhymes-with: QUICKER}
  words: [BICKER, FLICKER, KICKER, SLICKER, SNICKER, STICKER, TICKER, VICAR, WICKER]
  also: [CLICKER, DICKER, KNICKER, LICKER, LIQUOR, NICKER, NITPICKER, PICKER, QUICKER, SICKER, THICKER, WHICKER]

- name: "Rhymes with \"pickle\""
  rule: {rhymes-with: PICKLE}
  words: [FICKLE, NICKEL, PICKLE, PRICKLE, SICKLE, TICKLE, TRICKLE]
  also: [MICKLE, NICKLE, STICKLE]

- name: "Rhymes with \"crunch\""
  rule: {rhymes-with: CRUNCH}
  words: [BRUNCH, BUNCH, CRUNCH, HUNCH, LUNCH, MUNCH, PUNCH, SCRUNCH]
  also: [FRUIT PUNCH, PACKED LUNCH]

- name: "Rhymes with \"pocket\""
  rule: {rhymes-with: POCKET}
  words: [DOCKET, LOCKET, POCKET, ROCKET, SOCKET, SPROCKET]
  also: [AIR POCKET, BROCKET, CROCKET, CROCKETT, PICKPOCKET, SKYROCKET]

- name: Ball, bell, bill, bull
  favourite: yes
  words: [BALL, BELL, BILL, BULL]
  also: [BAIL, BALE, BAWL, BELLE, BILE, BOIL, BOLL, BOWL]

- name: Pack, peck, pick, puck
  favourite: yes
  words: [PACK, PECK, PICK, PUCK]
  also: [PEAK, PEEK, PIC, PIKE, POCK, POKE]
