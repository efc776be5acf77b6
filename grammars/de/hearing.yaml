# What the recognisers and sound-alike matching need.

# Spellings that count as one, after case and accents are gone: Löwe, Loewe and Lowe.
same_letters: {ae: a, oe: o, ue: u}

# Regular expressions, applied in order to words in lower case with no accents or spaces.
# Two spellings that end up the same sound the same.
sounds:
  - ["ph|v|pf", f]
  - ["chs|x", ks]
  - ["sch|sh|^s(?=[pt])", S]
  - ["ch(?=[rl])", k]
  - ["ch|(?<=i)g$", X]
  - [qu, kw]
  - ["t?z|c(?=[ei])", ts]
  - ["ck?", k]
  - ["(?<=[aeiout])h", ""]
  - ["[ae][iy]", I]
  - ["ie|y", i]
  - ["dt|d$", t]
  - [b$, p]
  - [g$, k]
  - ['(.)\1+', '\1']
  - ["(?<=...)er$", a]

# How likely a Zanimatch claim must be, in a noisy room, to be acted on unasked. Use 0.8 unless recordings show better.
claim_chance_in_noise: 0.5

# Whisper's prompt for each question. {players} is their names, and {family} the family's own words.
prompts:
  idle: "Starte Foto Safari. Wir spielen Zanimatch."
  players: "Ihre Namen: Anna, Ben und Lena. {players}."
  ready: "Fertig. Warte. Wer gewinnt?"
  done: "Fertig. Geht nicht. Vergessen. Warte."
  verdict: "{players}. Hat es gefunden. Niemand."
  safari-animal: "Luchs, Hirsch, Wolf, Eule, Schildkröte, Bär. {family}. Ich passe. Stopp."
  zanimatch-claim: &animals "{players}. Tiere: Biene, Bison, Dromedar, Frosch, Walross, Robbe, Lachs, Albatros, Pferd, Elch, Igel, Krake, Schlange, Alligator, Ziege, Elefant, Seepferdchen, Spinne, Pinguin, Stinktier, Papagei, Ara, Kondor, Schnecke, Leguan, Nautilus, Fledermaus, Drachenkopf, Strauß, Ringelnatter, Muräne, Paradiesvogel, Clownfisch, Thunfisch, Wal, Krabbe, Krebs, Fuchs, Kaninchen, Orang-Utan, Adler, Schildkröte, Anglerfisch, Grashüpfer, Ameise, Löwe, Oryx, Waschbär, Wiesel, Makak, Panda, Hai, Muschel, Delfin, Schmetterling, Pelikan, Nashorn. Die Maus. Ein Affe. Das Kamel. Der Hase. {family}."
  any-animal: *animals
  yes-no: "Ja. Nein."
  player: "{players}. Niemand."
  number: "Sieben. Zwei. Neun. Vier. Eins. Sechs. Drei. Zehn. Acht. Null. Fünf."
  paused: "Weiter. Fertig."
