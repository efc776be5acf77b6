### Photosaphari with the host as guide. It speaks to one child at a time.

## The first lesson. $team and $bear are numbers of photos.

guided-listening-lesson = I'm your guide. I'll name some animals, then name them again. Tell me which one has gone, or which one is new, and you get its photo!
guided-screen-lesson = I'm your guide. Here live the lynx, the deer, the wolf, the owl and the turtle. Behind my curtain, one of them changes. Tap it or name it, and you get its photo!
guided-team-goal = If you miss, the Famous Bear gets it. Take { $team } photos before he takes { $bear }, and you win.
guided-goal = Take turns to answer. The most photos wins.
guided-offer-clue = If you're stuck, ask me for a clue.

## By ear

guided-first-list = At the water hole I can see { $animals_a }.
    .or1 = Under the big tree I can see { $animals_a }.
    .or2 = Through my binoculars I can see { $animals_a }.
    .or3 = Over the hill I can see { $animals_a }.
guided-second-list = Now I see { $animals_the }.
guided-riddle = Someone is hiding, and talking to us!

## On the screen

guided-will-move = One animal will move.
guided-will-mutate = One animal will flip over.
guided-will-appear = One more animal will come.
guided-will-disappear = One animal will go.
guided-look = Look carefully, { $player }.
guided-curtain = No peeking!

## Guessing

guided-ask-move = Which one moved, { $player }?
guided-ask-mutate = Which one flipped over, { $player }?
guided-ask-appear = Which one is new, { $player }?
guided-ask-disappear = Which one is gone, { $player }?
guided-ask-riddle = Which animal is it, { $player }?
guided-help = Tell me the animal. You can ask for a clue, or ask me to do it again.
guided-offer-pass = Take a guess, ask for a clue, or say pass, { $player }.
guided-clue-says = The animal says: { $riddle }
guided-clue-among = It's one of these: { $animals_the }.
guided-clue-not = It isn't { $animal_the }, and it isn't { $other_the }.

## Putting things right

guided-try-again = Sorry, that guess doesn't count.
guided-another = That one doesn't count. Here comes another.
refused-animal-not-in-round = I didn't see { $animal_a }. Have another go.
refused-no-photo-to-move = Nobody got the last photo.
refused-host-counts = I keep the photos in this game. If I got one wrong, say: undo.
