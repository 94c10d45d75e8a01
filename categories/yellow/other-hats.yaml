- name: "Fail to turn up for, as a class"
  words: [BLOW OFF, CUT, DITCH, MISS, SKIP]
  also: [AVOID, BAIL, BUNK, DODGE, DROP, DUCK, FLAKE, JUMP, SHIRK, SKIVE, WAG]
