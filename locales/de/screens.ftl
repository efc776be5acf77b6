# What the terminal and the table screen show. None of it is spoken.

## Both

screens-title = Voice Host
screens-starting = Einen Moment…
screens-listening = Ich höre zu
screens-speaking = Ich spreche
screens-not-listening = Ich höre nicht zu
screens-heard = Gehört: „{ $words }“
screens-card = Auf der Karte:
screens-guide-only = Geheim, nur für Guides:

screens-photos =
    { $count ->
        [one] { $count } Foto
       *[other] { $count } Fotos
    }
screens-cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }

## Tags beside a player's name. They must suit any child, and be short.

screens-winner = Gewonnen
screens-guide = Guide
screens-turn = Du bist dran
screens-away = Setzt aus
screens-cub = Küken

## The terminal

screens-heard-unsure = Vielleicht gehört: „{ $words }“
screens-heard-ignored = Nicht beachtet: „{ $words }“
screens-say = Sagen oder eintippen:
screens-any-time = Jederzeit:
screens-key-enter = Eingabe: { $choice }
screens-key-escape = Esc: { $choice }
screens-key-quit = Strg-C: Beenden
screens-page-address = Tischbildschirm: { $url }
screens-scan = Richtet eine Handykamera auf den Code, um den Tischbildschirm zu öffnen.
screens-hand = { $player } hat: { $animals }.
screens-on-the-card = Auf der Karte: { $animals }.

## The table screen

screens-more = Mehr
screens-close = Schließen
screens-hold = Zum Ansehen gedrückt halten
screens-private-card = Als Geheimkarte nutzen
screens-whole-table = Den ganzen Tisch zeigen
screens-player-number = Name { $number }
screens-names-done = Das sind alle
screens-well-done = Gut gemacht, { $players }!
screens-offline = Verbindung wird gesucht…
screens-too-late = Das Spiel ist schon weiter.
screens-name = Name
screens-albums = Alben
screens-no-albums = Spiel eine Runde, dann siehst du hier deine Tiere.
screens-read-all = Alles lesen
screens-not-that-one = Dieses Tier wurde schon genannt.
screens-album-count = { $count } von { $total } Tieren
screens-album-games = Gespielt: { $played }. Gewonnen: { $won }.
screens-not-held = Diese Karte hat niemand.

## For a screen reader

screens-players = Wer mitspielt
screens-answers = Antworten
screens-captions = Was die Stimme sagt
screens-timer = Verbleibende Sekunden
screens-unknown-photo = Ein Foto
screens-flipped = Nachtseite
screens-changed = das hat sich verändert
screens-order = Der Reihe nach: { $players }.
screens-bears-at-stake =
    { $count ->
        [one] { $count } Bär zu gewinnen
       *[other] { $count } Bären zu gewinnen
    }
screens-chase = Das Team: { $team } von { $team_goal }. Der Bär: { $bear } von { $bear_goal }.
screens-album-missing = fehlt noch
