### Photosaphari with the host as guide. It speaks to one child at a time.

## The first lesson. $team and $bear are numbers of photos.

guided-listening-lesson = C'est moi qui guide. Je nomme des animaux, puis je recommence. Dis-moi lequel est parti, ou lequel est arrivé, et tu gagnes sa photo !
guided-screen-lesson = C'est moi qui guide. Ici vivent le lynx, le cerf, le loup, la chouette et la tortue. Derrière mon rideau, un animal change. Touche son image ou dis son nom, et tu gagnes sa photo !
guided-team-goal = Sinon, elle va au Fameux Ours. Pour gagner, il faut { $team } photos avant qu'il en ait { $bear }.
guided-goal = On répond à tour de rôle. Qui a le plus de photos gagne.
guided-offer-clue = Si c'est trop dur, demande-moi un indice.

## By ear

guided-first-list = Au point d'eau, je vois { $animals_a }.
    .or1 = Sous le grand arbre, je vois { $animals_a }.
    .or2 = Dans mes jumelles, je vois { $animals_a }.
    .or3 = Sur la colline, je vois { $animals_a }.
guided-second-list = Maintenant, je vois { $animals_the }.
guided-riddle = Un animal se cache, et il nous parle !

## On the screen

guided-will-move = Un animal va changer de place.
guided-will-mutate = Un animal va se retourner.
guided-will-appear = Un animal va arriver.
guided-will-disappear = Un animal va partir.
guided-look = Regarde bien, { $player }.
guided-curtain = On ne regarde pas !

## Guessing

guided-ask-move = Lequel a changé de place, { $player } ?
guided-ask-mutate = Lequel s'est retourné, { $player } ?
guided-ask-appear = Lequel est arrivé, { $player } ?
guided-ask-disappear = Lequel est parti, { $player } ?
guided-ask-riddle = Quel animal est-ce, { $player } ?
guided-help = Dis-moi l'animal. Tu peux demander un indice, ou me demander de répéter.
guided-offer-pass = Tente ta chance, demande un indice, ou dis « je passe », { $player }.
guided-clue-says = L'animal dit : { $riddle }
guided-clue-among = Il est parmi ceux-là : { $animals_the }.
guided-clue-not = Ce n'est pas { $animal_the }, ni { $other_the }.

## Putting things right

guided-try-again = Pardon, cette réponse ne compte pas.
guided-another = Cette manche ne compte pas. En voici une autre.
refused-animal-not-in-round = Je n'ai pas vu { $animal_the }. Essaie encore.
refused-no-photo-to-move = Personne n'a gagné la dernière photo.
refused-host-counts = Dans ce jeu, c'est moi qui garde les photos. Si je me trompe, dis : annule.
