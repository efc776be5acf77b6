### Photosaphari with the host as guide. It speaks to one child at a time.

## The first lesson. $team and $bear are numbers of photos.

guided-listening-lesson = Ich führe die Safari. Ich nenne ein paar Tiere, und dann noch einmal. Sag mir, welches fehlt oder welches neu ist, und du bekommst sein Foto!
guided-screen-lesson = Ich führe die Safari. Hier leben Luchs, Hirsch, Wolf, Eule und Schildkröte. Hinter meinem Vorhang verändert sich ein Tier. Tipp es an oder sag seinen Namen, und du bekommst sein Foto!
guided-team-goal = Sonst bekommt es der berühmte Bär. Zum Gewinnen braucht es { $team } Fotos, bevor er { $bear } hat.
guided-goal = Geantwortet wird der Reihe nach. Wer die meisten Fotos hat, gewinnt.
guided-offer-clue = Wenn es zu schwer ist, frag mich nach einem Tipp.

## By ear

guided-first-list = Am Wasserloch sind { $animals_a }.
    .or1 = Unter dem großen Baum sind { $animals_a }.
    .or2 = Hinter den Felsen sind { $animals_a }.
    .or3 = Auf dem Hügel sind { $animals_a }.
guided-second-list = Jetzt sehe ich { $animals_acc }.
guided-riddle = Da versteckt sich jemand und spricht mit uns!

## On the screen

guided-will-move = Ein Tier wechselt gleich den Platz.
guided-will-mutate = Ein Tier dreht sich gleich um.
guided-will-appear = Gleich kommt ein Tier dazu.
guided-will-disappear = Gleich geht ein Tier weg.
guided-look = Schau genau hin, { $player }.
guided-curtain = Nicht gucken!

## Guessing

guided-ask-move = Welches Tier ist jetzt woanders, { $player }?
guided-ask-mutate = Welches Tier hat sich umgedreht, { $player }?
guided-ask-appear = Welches Tier ist neu, { $player }?
guided-ask-disappear = Welches Tier ist weg, { $player }?
guided-ask-riddle = Welches Tier ist das, { $player }?
guided-help = Sag mir das Tier. Du kannst nach einem Tipp fragen, oder ich wiederhole es.
guided-offer-pass = Rate einfach, frag nach einem Tipp, oder sag „ich passe“, { $player }.
guided-clue-says = Das Tier sagt: { $riddle }
guided-clue-among = Es ist eins von diesen: { $animals_the }.
guided-clue-not = Es ist nicht { $animal_the }, und auch nicht { $other_the }.

## Putting things right

guided-try-again = Entschuldigung, diese Antwort zählt nicht.
guided-another = Diese Runde zählt nicht. Hier kommt eine neue.
refused-animal-not-in-round = { $animal_the } war nicht dabei. Rate noch mal.
refused-no-photo-to-move = Das letzte Foto hat niemand gewonnen.
refused-host-counts = In diesem Spiel zähle ich die Fotos. Wenn ich mich vertan habe, sag: rückgängig.
