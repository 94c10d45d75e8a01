- name: Ending with an exclamation
  rule: {ends-with: [PHEW, OUCH, OOPS, UGH, EEK, AHA, GEE, WOW, HEY, ALAS, YUCK, GOSH, WHOA, YIKES, BAH, HECK, YAY, BOO, DRAT, DANG]}
  words: [BAMBOO, GREEK, HOOPS, NEPHEW, POUCH, YAMAHA]
  also: [COUGH]

- name: Add -LAND for a place on the map
  favourite: yes
  rule: {start-of: [ICELAND, FINLAND, IRELAND, GREENLAND, LAPLAND, MARYLAND, PORTLAND, OAKLAND, THAILAND, SCOTLAND, QUEENSLAND]}
  words: [FIN, GREEN, ICE, IRE, LAP, MARY, OAK]
  also: [DISNEY, GRACE, HIGH, HOME, LOW, MAIN, NEVER, NEWFOUND, WONDER, WOOD]

- name: Parts of a ship minus the first letter
  rule: {drops-first: [HELM, KEEL, STERN, RUDDER, GALLEY, BRIDGE, HOLD, SAIL, PROW, BRIG, MAST, DECK, HULL, ANCHOR, CABIN, HATCH, BOW, SPAR]}
  words: [ALLEY, EEL, ELM, TERN, UDDER]
  also: [OLD, RIDGE]
