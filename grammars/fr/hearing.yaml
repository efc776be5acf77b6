# What the recognisers and sound-alike matching need.

# Spellings that count as one, after case and accents are gone.
same_letters: {œ: oe, æ: ae}

# Regular expressions, applied in order to words in lower case with no accents or spaces.
# Two spellings that end up the same sound the same.
sounds:
  - [ph, f]
  - ["ch(?=[rl])", k]
  - ["s?ch|sh", S]
  - [h, ""]
  - [y, i]
  - ["s?c(?=[ei])", s]
  - ["qu?|ck?", k]
  - ["ge(?=[ao])|g(?=[ei])", j]
  - ["gu(?=[ei])", g]
  - ["(?<=[aeiou])s(?=[aeiou])", z]
  - ["(?<=u)x$|(?<=..)s$", ""]
  - [x, ks]
  - ["e?au", o]
  - ["[ae]?i[nm](?![aeiounm])", I]
  - ["[ae](n(?![aeioun])|m(?=[bp]))", A]
  - ["o(n(?![aeioun])|m(?=[bp]))", O]
  - ["ou|oo|w", U]
  - ["[ae]i", e]
  - ["(?<=[AIOUaeior])[tdp]$", ""]
  - ['(.)\1+', '\1']
  - ["(?<=.[^ao])e$", ""]

# How likely a Zanimatch claim must be, in a noisy room, to be acted on unasked. Use 0.8 unless recordings show better.
claim_chance_in_noise: 0.8

# Whisper's prompt for each question. {players} is their names, and {family} the family's own words.
prompts:
  idle: "On joue à Photo Safari. On joue à Zanimatch."
  players: "Leurs prénoms : Anna, Hugo et Lucie. {players}."
  ready: "C'est prêt. Attends. Qui gagne ?"
  done: "J'ai fini. Je ne peux pas. J'ai oublié. Attends."
  verdict: "{players}. A trouvé. Personne."
  safari-animal: "Le lynx, le cerf, le loup, la chouette, la tortue, l'ours. {family}. Je passe. Stop."
  zanimatch-claim: &animals "{players}. Animaux : abeille, bison, dromadaire, grenouille, morse, phoque, saumon, albatros, cheval, élan, hérisson, panda, pieuvre, serpent, alligator, chèvre, éléphant, hippocampe, mygale, araignée, pingouin, moufette, ara, perroquet, condor, escargot, iguane, nautile, chauve-souris, rascasse, autruche, couleuvre, murène, poisson-clown, thon, baleine, crabe, fennec, renard, lapin, orang-outan, aigle, tortue, baudroie, sauterelle, fourmi, lion, oryx, raton, belette, gerbille, macaque, requin, bénitier, dauphin, gerboise, papillon, pélican, rhinocéros. Le singe. Une souris. Un chameau. {family}."
  any-animal: *animals
  yes-no: "Oui. Non."
  player: "{players}. Personne."
  number: "Sept. Deux. Neuf. Quatre. Un. Six. Trois. Dix. Huit. Zéro. Cinq."
  paused: "On continue. C'est prêt."
