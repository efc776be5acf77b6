# What the terminal and the table screen show. None of it is spoken.

## Both

screens-title = Voice Host
screens-starting = Just a moment…
screens-listening = Listening
screens-speaking = Talking
screens-not-listening = Not listening
screens-heard = Heard “{ $words }”
screens-card = On the card:
screens-guide-only = For the guide only:

screens-photos =
    { $count ->
        [one] { $count } photo
       *[other] { $count } photos
    }
screens-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }

## Tags beside a player's name. They must suit any child, and be short.

screens-winner = Winner
screens-guide = Guide
screens-turn = Your turn
screens-away = Away
screens-cub = Cub

## The terminal

screens-heard-unsure = Heard “{ $words }”, perhaps
screens-heard-ignored = Let pass “{ $words }”
screens-say = Say or type:
screens-any-time = Any time:
screens-key-enter = Enter: { $choice }
screens-key-escape = Esc: { $choice }
screens-key-quit = Ctrl-C: Quit
screens-page-address = Table screen: { $url }
screens-scan = Point a phone’s camera at the code to open the table screen.
screens-hand = { $player } holds: { $animals }.
screens-on-the-card = On the card: { $animals }.

## The table screen

screens-more = More
screens-close = Close
screens-hold = Hold to peek
screens-private-card = Be the guide’s card
screens-whole-table = Show the whole table
screens-player-number = Player { $number }
screens-names-done = That’s everyone
screens-well-done = Well done, { $players }!
screens-offline = Looking for the host…
screens-too-late = The game has moved on.
screens-name = Name
screens-albums = Albums
screens-no-albums = Play a game, and your animals will be here.
screens-read-all = Read it all
screens-not-that-one = That one has been tried.
screens-album-count = { $count } of { $total } animals
screens-album-games = Games played: { $played }. Won: { $won }.
screens-not-held = Nobody has that card.

## For a screen reader

screens-players = Players
screens-answers = Answers
screens-captions = What the host says
screens-timer = Seconds left
screens-unknown-photo = A photo
screens-flipped = night side up
screens-changed = the one that changed
screens-order = In this order: { $players }.
screens-bears-at-stake =
    { $count ->
        [one] { $count } bear to win
       *[other] { $count } bears to win
    }
screens-chase = The team: { $team } of { $team_goal }. The bear: { $bear } of { $bear_goal }.
screens-album-missing = still to find
