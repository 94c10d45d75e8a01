- name: Two men's names, end to end
  favourite: yes
  rule: {joins: [ABE, AL, ALAN, ANDY, ART, BEN, BILL, BOB, BRAD, BRIAN, CARL, CHAD, DAN, DAVE, DEAN, DENNIS, DES, DON, ED, ERIC, EVAN, FRED, GUS, GUY, HAL, HANK, HARRY, IAN, JACK, JIM, JOE, JOHN, JON, KEN, KIT, LEE, LEN, LEO, LEON, LES, LIAM, LOU, LUKE, MAL, MARK, MAT, MAX, MEL, MIKE, NAT, NED, NEIL, NICK, NOEL, NORM, OTTO, PAT, PAUL, PETE, PHIL, RAY, REG, REX, RICH, RICK, ROB, ROD, RON, ROY, SAM, SID, STAN, TED, TIM, TOM, TONY, VIC, WILL]}
  words: [HALTED, JACKAL, MELTED, PATRON, ROYAL, VICTIM]

- name: Two notes of the sol-fa scale, joined
  rule: {joins: [DO, FA, LA, MI, RE, SO, SOL, TI]}
  words: [DODO, MIRE, REDO, SOFA, SORE, TIRE]
