# What the terminal and the table screen show. None of it is spoken.

## Both

screens-title = Voice Host
screens-starting = Un instant…
screens-listening = J’écoute
screens-speaking = Je parle
screens-not-listening = Je n’écoute pas
screens-heard = Entendu : « { $words } »
screens-card = Sur la carte :
screens-guide-only = Secret, pour qui guide :

screens-photos =
    { $count ->
        [one] { $count } photo
       *[other] { $count } photos
    }
screens-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }

## Tags beside a player's name. They must suit any child, and be short.

screens-winner = Victoire
screens-guide = Guide
screens-turn = À toi
screens-away = En pause
screens-cub = Poussin

## The terminal

screens-heard-unsure = Entendu, peut-être : « { $words } »
screens-heard-ignored = Ignoré : « { $words } »
screens-say = Dites ou tapez :
screens-any-time = À tout moment :
screens-key-enter = Entrée : { $choice }
screens-key-escape = Échap : { $choice }
screens-key-quit = Ctrl-C : Quitter
screens-page-address = Écran de table : { $url }
screens-scan = Visez le code avec un téléphone pour ouvrir l’écran de table.
screens-hand =
    Cartes { $player_initial ->
        [a] d’{ $player }
        [e] d’{ $player }
        [i] d’{ $player }
        [o] d’{ $player }
        [u] d’{ $player }
       *[other] de { $player }
    } : { $animals }.
screens-on-the-card = Sur la carte : { $animals }.

## The table screen

screens-more = Menu
screens-close = Fermer
screens-hold = Maintiens pour voir
screens-private-card = Servir de carte secrète
screens-whole-table = Voir toute la table
screens-player-number = Prénom { $number }
screens-names-done = C’est tout le monde
screens-well-done = Bravo, { $players } !
screens-offline = Connexion au jeu…
screens-too-late = Le jeu est déjà passé à la suite.
screens-name = Prénom
screens-albums = Albums
screens-no-albums = Fais une partie, et tes animaux seront ici.
screens-read-all = Tout lire
screens-not-that-one = Cet animal a déjà été proposé.
screens-album-count = Animaux : { $count } sur { $total }
screens-album-games = Parties jouées : { $played }. Gagnées : { $won }.
screens-not-held = Personne n’a cette carte.

## For a screen reader

screens-players = Autour de la table
screens-answers = Réponses
screens-captions = Ce que dit la voix
screens-timer = Secondes restantes
screens-unknown-photo = Une photo
screens-flipped = côté nuit
screens-changed = celui qui a changé
screens-order = Dans l’ordre : { $players }.
screens-bears-at-stake =
    { $count ->
        [one] { $count } ours à gagner
       *[other] { $count } ours à gagner
    }
screens-chase = L’équipe : { $team } sur { $team_goal }. L’ours : { $bear } sur { $bear_goal }.
screens-album-missing = encore à trouver
