# What the recognisers and sound-alike matching need.

# Spellings that count as one, after case and accents are gone. German would have {ae: a, oe: o, ue: u}.
same_letters: {}

# Regular expressions, applied in order to words in lower case with no accents or spaces.
# Two spellings that end up the same sound the same.
sounds:
  - [ph, f]
  - [^kn, n]
  - [^wr, r]
  - [wh, w]
  - ["ch(?=[rl])", k]
  - ["t?ch", C]
  - [sh, S]
  - [th, T]
  - ["(?<=.)gh", ""]
  - ["c(?=[eiy])", s]
  - [que$, k]
  - [qu, kw]
  - ["[cq]", k]
  - [x, ks]
  - [z, s]
  - ["dg|g(?=e)", j]
  - ["(?<=[aeiou])h(?![aeiou])", ""]
  - ["(?<=[^aeiou])y|y(?![aeiou])", i]
  - [oe$, oi]
  - ["ee|ea|ie|ei", i]
  - ["oo|ou|ew", u]
  - ["(?<=[^aeiou]{2})e$", ""]
  - ['(.)\1+', '\1']
  - ["(?<=...)[aeiou](?=[ln]$)", ""]
  - ["(?<=...)[aeou]r$", a]

# How likely a Zanimatch claim must be, in a noisy room, to be acted on unasked. Use 0.8 unless recordings show better.
claim_chance_in_noise: 0.8

# Whisper's prompt for each question. {players} is their names, and {family} the family's own words.
prompts:
  idle: "Start Photo Safari. Play Zanimatch."
  players: "Their names: Anna, Ben and Lucy. {players}."
  ready: "Wait. Ready."
  done: "I can't. Finished. Done."
  verdict: "{players}. Got it. Nobody."
  safari-animal: "Stop. {family}. Deer. Tortoise. Wolf. Lynx. Turtle. Owl."
  zanimatch-claim: &animals "{players}. Animals: bee, bison, dromedary, frog, walrus, seal, salmon, albatross, horse, elk, hedgehog, panda, octopus, snake, alligator, goat, elephant, seahorse, tarantula, penguin, skunk, macaw, condor, snail, iguana, nautilus, bat, rockfish, ostrich, eel, bird of paradise, clownfish, tuna, whale, crab, fox, rabbit, orangutan, eagle, turtle, angler fish, grasshopper, ant, lion, oryx, raccoon, weasel, rattlesnake, gerbil, macaque, shark, clam, dolphin, jerboa, butterfly, pelican, rhinoceros. {family}."
  any-animal: *animals
  yes-no: "No. Yes."
  player: "Nobody. {players}."
  number: "Seven. Two. Nine. Four. One. Six. Three. Eight. Zero. Five."
  paused: "Carry on. Ready."
