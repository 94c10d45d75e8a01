- name: Jack and Jill went up the hill to fetch a pail of water
  words: [HILL, JACK, JILL, PAIL]
  also: [BUCKET, CROWN, FETCH, UP, WATER]

- name: Peter Piper picked a peck of pickled peppers
  words: [PECK, PEPPER, PETER, PICKLED, PIPER]
  also: [PEPPERS, PICK, PICKED, PICKLE]
