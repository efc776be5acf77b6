# What the recognisers and sound-alike matching need.

# Spellings that count as one, after case and accents are gone.
same_letters: {}

# Regular expressions, applied in order to words in lower case with no accents or spaces.
# Two spellings that end up the same sound the same. Most speakers say s, z and soft c alike, and ll as y.
sounds:
  - [ph, f]
  - ["t?ch|sh", C]
  - [h, ""]
  - ["c(?=[ei])|z", s]
  - ["qu?|ck?", k]
  - ["g(?=[ei])", j]
  - ["gu(?=[ei])", g]
  - ["gu(?=[ao])|w", u]
  - [x, ks]
  - [v, b]
  - ["ll|y", i]
  - ['(.)\1+', '\1']

# How likely a Zanimatch claim must be, in a noisy room, to be acted on unasked. Use 0.8 unless recordings show better.
claim_chance_in_noise: 0.55

# Whisper's prompt for each question. {players} is their names, and {family} the family's own words.
prompts:
  idle: "Vamos a jugar a Foto Safari. Jugar a Zanimatch."
  players: "Sus nombres: Ana, Hugo y Lucía. {players}."
  ready: "Ya está. Listo. Espera. ¿Quién va ganando?"
  done: "Ya está. Listo. No puedo. Se me olvidó. Espera."
  verdict: "{players}. Ha acertado. Nadie."
  safari-animal: "Lince, ciervo, lobo, búho, tortuga, oso. {family}. Paso. Espera."
  zanimatch-claim: &animals "{players}. Animales: abeja, bisonte, dromedario, rana, morsa, foca, salmón, albatros, caballo, alce, erizo, panda, pulpo, coralillo, caimán, cabra, elefante, hipocampo, tarántula, pingüino, mofeta, guacamayo, cóndor, caracol, iguana, nautilo, murciélago, cabracho, avestruz, culebra, caracola, morena, ave, Nemo, atún, ballena, cangrejo, fénec, conejo, orangután, águila, tortuga, rape, saltamontes, hormiga, león, órix, mapache, comadreja, cascabel, gerbillo, macaco, tiburón, almeja, delfín, jerbo, mariposa, pelícano, rinoceronte. {family}."
  any-animal: *animals
  yes-no: "Sí. No."
  player: "{players}. Nadie."
  number: "Siete. Dos. Nueve. Cuatro. Uno. Seis. Tres. Diez. Ocho. Cero. Cinco."
  paused: "Seguimos. Listo."
