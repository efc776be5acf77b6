# What the terminal and the table screen show. None of it is spoken.

## Both

screens-title = Voice Host
screens-starting = Un momento…
screens-listening = Escuchando
screens-speaking = Hablando
screens-not-listening = Sin escuchar
screens-heard = He oído «{ $words }»
screens-card = En la carta:
screens-guide-only = Solo para quien guía:

screens-photos =
    { $count ->
        [one] { $count } foto
       *[other] { $count } fotos
    }
screens-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }

## Tags beside a player's name. They must suit any child, and be short.

screens-winner = ¡Ha ganado!
screens-guide = Guía
screens-turn = Te toca
screens-away = Ausente
screens-cub = Peque

## The terminal

screens-heard-unsure = Creo que he oído «{ $words }»
screens-heard-ignored = Dejo pasar «{ $words }»
screens-say = Di o escribe:
screens-any-time = En cualquier momento:
screens-key-enter = Intro: { $choice }
screens-key-escape = Esc: { $choice }
screens-key-quit = Ctrl-C: Salir
screens-page-address = Pantalla de mesa: { $url }
screens-scan = Apunta al código con la cámara de un teléfono para abrir la pantalla de mesa.
screens-hand = { $player } tiene: { $animals }.
screens-on-the-card = En la carta: { $animals }.

## The table screen

screens-more = Más
screens-close = Cerrar
screens-hold = Mantén pulsado para ver
screens-private-card = Usar como carta secreta
screens-whole-table = Ver toda la mesa
screens-player-number = Nombre { $number }
screens-names-done = Nadie más
screens-well-done = ¡Muy bien, { $players }!
screens-offline = Buscando el juego…
screens-too-late = El juego ya ha avanzado.
screens-name = Nombre
screens-albums = Álbumes
screens-no-albums = Juega una partida y aquí verás tus animales.
screens-read-all = Leer todo
screens-not-that-one = Ese animal ya se ha dicho.
screens-album-count = { $count } de { $total } animales
screens-album-games = Partidas jugadas: { $played }. Ganadas: { $won }.
screens-not-held = Nadie tiene esa carta.

## For a screen reader

screens-players = Quién juega
screens-answers = Respuestas
screens-captions = Lo que dice la voz
screens-timer = Segundos que quedan
screens-unknown-photo = Una foto
screens-flipped = lado de noche
screens-changed = el que ha cambiado
screens-order = En este orden: { $players }.
screens-bears-at-stake =
    { $count ->
        [one] { $count } oso en juego
       *[other] { $count } osos en juego
    }
screens-chase = El equipo: { $team } de { $team_goal }. El oso: { $bear } de { $bear_goal }.
screens-album-missing = aún por encontrar
