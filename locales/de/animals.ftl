# The animals: name, name with an article (.acc is the accusative), what each looks like, and one fact.

animal-name = { $animal }

animal-lynx = Luchs
    .the = der Luchs
    .acc = den Luchs
    .a = ein Luchs
hint-lynx = Der Luchs ist eine große, gefleckte Katze mit schwarzen Pinseln an den Ohren und einem kurzen Schwanz.
fact-lynx = Im Schnee läuft der Luchs auf seinen breiten, pelzigen Pfoten wie auf Schneeschuhen.

animal-deer = Hirsch
    .the = der Hirsch
    .acc = den Hirsch
    .a = ein Hirsch
hint-deer = Der Hirsch ist braun, hat lange, dünne Beine und ein Geweih, das wie Äste aussieht.
fact-deer = Der Hirsch wirft jedes Jahr sein Geweih ab, und dann wächst ihm ein neues.

animal-wolf = Wolf
    .the = der Wolf
    .acc = den Wolf
    .a = ein Wolf
hint-wolf = Der Wolf sieht aus wie ein großer grauer Hund, mit spitzen Ohren und einem buschigen Schwanz.
fact-wolf = Wölfe heulen, damit sie sich auch von weit weg wiederfinden.

animal-owl = Eule
    .the = die Eule
    .acc = die Eule
    .a = eine Eule
hint-owl = Die Eule ist ein runder Vogel mit zwei großen Augen und einem kleinen, krummen Schnabel.
fact-owl = Die Eule kann ihre Augen nicht bewegen. Darum dreht sie den ganzen Kopf.

animal-turtle = Schildkröte
    .the = die Schildkröte
    .acc = die Schildkröte
    .a = eine Schildkröte
hint-turtle = Die Schildkröte hat vier kurze Beine und einen harten, runden Panzer auf dem Rücken.
fact-turtle = Der Panzer gehört zum Skelett der Schildkröte. Sie kann also nie herausklettern.

animal-bear = Bär
    .the = der Bär
    .acc = den Bären
    .a = ein Bär
hint-bear = Der Bär ist groß, braun und zottelig und hat kleine, runde Ohren.
fact-bear = Ein Braunbär kann den ganzen Winter verschlafen, ohne etwas zu fressen.

animal-bee = Biene
    .the = die Biene
    .acc = die Biene
    .a = eine Biene
hint-bee = Die Biene ist ein kleines Insekt mit Flügeln und gelben und schwarzen Streifen.
fact-bee = Bienen zeigen einander mit einem Tanz, wo die Blumen sind.

animal-bison = Bison
    .the = der Bison
    .acc = den Bison
    .a = ein Bison
hint-bison = Der Bison sieht aus wie eine riesige, zottelige braune Kuh, mit einem Buckel und kurzen Hörnern.
fact-bison = Im Winter schiebt der Bison mit dem Kopf den Schnee weg, um ans Gras zu kommen.

animal-dromedary = Dromedar
    .the = das Dromedar
    .acc = das Dromedar
    .a = ein Dromedar
hint-dromedary = Das Dromedar ist ein sandfarbenes Kamel mit einem langen Hals und nur einem Höcker.
fact-dromedary = Im Höcker vom Dromedar ist kein Wasser, sondern Fett.

animal-poison-frog = Pfeilgiftfrosch
    .the = der Pfeilgiftfrosch
    .acc = den Pfeilgiftfrosch
    .a = ein Pfeilgiftfrosch
hint-poison-frog = Der Pfeilgiftfrosch ist ein winziger, knallbunter Frosch mit Tupfen und großen Augen.
fact-poison-frog = Mit seinen bunten Farben warnt der Pfeilgiftfrosch die anderen Tiere: Fresst mich nicht!

animal-walrus = Walross
    .the = das Walross
    .acc = das Walross
    .a = ein Walross
hint-walrus = Das Walross ist groß und rund, hat einen Schnurrbart und zwei sehr lange weiße Zähne.
fact-walrus = Das Walross zieht sich mit seinen langen Zähnen aufs Eis.

animal-seal = Robbe
    .the = die Robbe
    .acc = die Robbe
    .a = eine Robbe
hint-seal = Die Robbe ist glatt und grau, hat Barthaare und Flossen statt Beine.
fact-seal = Beim Tauchen macht die Robbe ihre Nasenlöcher zu.

animal-salmon = Lachs
    .the = der Lachs
    .acc = den Lachs
    .a = ein Lachs
hint-salmon = Der Lachs ist ein langer Fisch mit rosaroten Seiten und kleinen Punkten.
fact-salmon = Die meisten Lachse finden aus dem Meer zurück in genau den Fluss, in dem sie geschlüpft sind.

animal-albatross = Albatros
    .the = der Albatros
    .acc = den Albatros
    .a = ein Albatros
hint-albatross = Der Albatros ist ein weißer Meeresvogel mit sehr langen, schmalen Flügeln.
fact-albatross = Kein anderer Vogel hat so lange Flügel wie der Wanderalbatros.

animal-horse = Pferd
    .the = das Pferd
    .acc = das Pferd
    .a = ein Pferd
hint-horse = Das Pferd hat vier lange Beine, eine wehende Mähne und einen langen Schweif.
fact-horse = Pferde können im Stehen dösen.

animal-elk = Elch
    .the = der Elch
    .acc = den Elch
    .a = ein Elch
hint-elk = Der Elch ist ein sehr großer brauner Hirsch mit einer langen Nase und einem riesigen Geweih.
fact-elk = Elche schwimmen so gut, dass sie Flüsse und Seen durchqueren.

animal-hedgehog = Igel
    .the = der Igel
    .acc = den Igel
    .a = ein Igel
hint-hedgehog = Der Igel ist klein und rund, hat eine spitze Nase und den ganzen Rücken voller Stacheln.
fact-hedgehog = Wenn der Igel Angst hat, rollt er sich zu einer Stachelkugel zusammen.

animal-red-panda = Roter Panda
    .the = der Rote Panda
    .acc = den Roten Panda
    .a = ein Roter Panda
hint-red-panda = Der Rote Panda hat rotbraunes Fell, weiße Backen und einen langen, geringelten Schwanz.
fact-red-panda = Der Rote Panda deckt sich mit seinem buschigen Schwanz zu.

animal-octopus = Krake
    .the = der Krake
    .acc = den Kraken
    .a = ein Krake
hint-octopus = Der Krake hat einen großen, runden Kopf und acht Schlängelarme.
fact-octopus = Ein Krake hat drei Herzen.

animal-coral-snake = Korallenschlange
    .the = die Korallenschlange
    .acc = die Korallenschlange
    .a = eine Korallenschlange
hint-coral-snake = Die Korallenschlange ist eine dünne Schlange mit roten, gelben und schwarzen Ringen.
fact-coral-snake = Die meisten Korallenschlangen sind scheu und verstecken sich unter Blättern oder in der Erde.

animal-alligator = Alligator
    .the = der Alligator
    .acc = den Alligator
    .a = ein Alligator
hint-alligator = Der Alligator ist lang, flach und hubbelig und hat ein großes Maul voller Zähne.
fact-alligator = Wenn der Alligator einen Zahn verliert, wächst ein neuer nach.

animal-goat = Ziege
    .the = die Ziege
    .acc = die Ziege
    .a = eine Ziege
hint-goat = Die Ziege hat zwei Hörner und einen kleinen Bart am Kinn.
fact-goat = Das Schwarze im Auge der Ziege ist nicht rund, sondern eckig.

animal-elephant = Elefant
    .the = der Elefant
    .acc = den Elefanten
    .a = ein Elefant
hint-elephant = Der Elefant ist riesig und grau, hat große Ohren und einen langen Rüssel.
fact-elephant = Der Elefant saugt Wasser in den Rüssel und spritzt es sich dann ins Maul.

animal-seahorse = Seepferdchen
    .the = das Seepferdchen
    .acc = das Seepferdchen
    .a = ein Seepferdchen
hint-seahorse = Das Seepferdchen ist ein kleiner Fisch, der aufrecht schwimmt, mit Pferdekopf und Ringelschwanz.
fact-seahorse = Bei den Seepferdchen trägt der Papa die Eier in seiner Bauchtasche.

animal-tarantula = Vogelspinne
    .the = die Vogelspinne
    .acc = die Vogelspinne
    .a = eine Vogelspinne
hint-tarantula = Die Vogelspinne ist eine große, haarige Spinne mit acht dicken Beinen.
fact-tarantula = Wird der Vogelspinne ihre Haut zu eng, schlüpft sie einfach heraus.

animal-penguin = Pinguin
    .the = der Pinguin
    .acc = den Pinguin
    .a = ein Pinguin
hint-penguin = Der Pinguin ist ein Vogel, der ganz aufrecht steht, mit schwarzem Rücken und weißem Bauch.
fact-penguin = Pinguine können nicht fliegen, aber mit ihren Flügeln sausen sie durchs Wasser.

animal-skunk = Stinktier
    .the = das Stinktier
    .acc = das Stinktier
    .a = ein Stinktier
hint-skunk = Das Stinktier ist schwarz, hat einen weißen Streifen auf dem Rücken und einen buschigen Schwanz.
fact-skunk = Das Stinktier stampft oft zur Warnung mit den Füßen, bevor es seinen Gestank versprüht.

animal-macaw = Ara
    .the = der Ara
    .acc = den Ara
    .a = ein Ara
hint-macaw = Der Ara ist ein großer roter Papagei mit bunten Flügeln und einem langen Schwanz.
fact-macaw = Der Ara knackt mit seinem starken Schnabel sogar harte Nüsse.

animal-condor = Kondor
    .the = der Kondor
    .acc = den Kondor
    .a = ein Kondor
hint-condor = Der Kondor ist ein riesiger schwarzer Vogel mit kahlem Kopf und weißem Kragen.
fact-condor = Der Kondor kann sehr weit segeln, ohne mit den Flügeln zu schlagen.

animal-snail = Schnecke
    .the = die Schnecke
    .acc = die Schnecke
    .a = eine Schnecke
hint-snail = Die Schnecke ist weich und langsam, hat zwei lange Fühler und ein Haus auf dem Rücken.
fact-snail = Die Augen der Schnecke sitzen ganz oben auf ihren langen Fühlern.

animal-iguana = Leguan
    .the = der Leguan
    .acc = den Leguan
    .a = ein Leguan
hint-iguana = Der Leguan ist eine große grüne Echse mit Zacken auf dem Rücken und einem langen Schwanz.
fact-iguana = Wenn der Grüne Leguan zu viel Salz im Körper hat, niest er es einfach aus.

animal-nautilus = Nautilus
    .the = der Nautilus
    .acc = den Nautilus
    .a = ein Nautilus
hint-nautilus = Der Nautilus hat ein rundes, gestreiftes Haus, aus dem viele kleine Arme herausschauen.
fact-nautilus = Der Nautilus schwimmt, indem er Wasser ausspritzt.

animal-bat = Fledermaus
    .the = die Fledermaus
    .acc = die Fledermaus
    .a = eine Fledermaus
hint-bat = Die Fledermaus sieht aus wie eine kleine Maus mit großen Ohren und breiten, dunklen Flügeln.
fact-bat = Viele Fledermäuse hören im Dunkeln am Echo, wo es langgeht.

animal-scorpionfish = Drachenkopf
    .the = der Drachenkopf
    .acc = den Drachenkopf
    .a = ein Drachenkopf
hint-scorpionfish = Der Drachenkopf ist ein knubbeliger, fleckiger Fisch mit großem Maul und spitzen Stacheln auf dem Rücken.
fact-scorpionfish = Der Drachenkopf hält ganz still und sieht dann aus wie ein Stein.

animal-ostrich = Strauß
    .the = der Strauß
    .acc = den Strauß
    .a = ein Strauß
hint-ostrich = Der Strauß ist ein sehr großer Vogel mit langem Hals, langen Beinen und flauschigen Federn.
fact-ostrich = Ein Straußenei ist größer als das Ei von jedem anderen Vogel.

animal-grass-snake = Ringelnatter
    .the = die Ringelnatter
    .acc = die Ringelnatter
    .a = eine Ringelnatter
hint-grass-snake = Die Ringelnatter ist eine grüne Schlange mit gelben Flecken hinter dem Kopf.
fact-grass-snake = Wenn die Ringelnatter Angst hat, stellt sie sich manchmal tot.

animal-sea-snail = Meeresschnecke
    .the = die Meeresschnecke
    .acc = die Meeresschnecke
    .a = eine Meeresschnecke
hint-sea-snail = Die Meeresschnecke lebt unter Wasser, in einem gedrehten Haus mit einer Spitze.
fact-sea-snail = Viele Meeresschnecken haben eine kleine Tür, mit der sie ihr Haus zumachen.

animal-moray-eel = Muräne
    .the = die Muräne
    .acc = die Muräne
    .a = eine Muräne
hint-moray-eel = Die Muräne ist ein gefleckter Fisch, lang wie ein Band, mit einem großen Maul voller Zähne.
fact-moray-eel = Die Muräne hat ein zweites Gebiss, tief im Hals versteckt.

animal-bird-of-paradise = Paradiesvogel
    .the = der Paradiesvogel
    .acc = den Paradiesvogel
    .a = ein Paradiesvogel
hint-bird-of-paradise = Der Paradiesvogel ist ein bunter Vogel mit langen, prächtigen Schwanzfedern.
fact-bird-of-paradise = Bei vielen Paradiesvögeln tanzen die Männchen, um ihre schönen Federn zu zeigen.

animal-clownfish = Clownfisch
    .the = der Clownfisch
    .acc = den Clownfisch
    .a = ein Clownfisch
hint-clownfish = Der Clownfisch ist ein kleiner orangefarbener Fisch mit weißen Streifen.
fact-clownfish = Der Clownfisch wohnt sicher in einer Seeanemone, an der sich andere Fische brennen.

animal-tuna = Thunfisch
    .the = der Thunfisch
    .acc = den Thunfisch
    .a = ein Thunfisch
hint-tuna = Der Thunfisch ist ein großer, glatter Fisch mit dunkelblauem Rücken und silbernem Bauch.
fact-tuna = Der Thunfisch muss immer schwimmen, damit er atmen kann.

animal-whale = Wal
    .the = der Wal
    .acc = den Wal
    .a = ein Wal
hint-whale = Der Wal ist ein riesiges Meerestier, das oben aus dem Kopf eine Fontäne pustet.
fact-whale = Der Blauwal ist das größte Tier der Welt.

animal-crab = Krabbe
    .the = die Krabbe
    .acc = die Krabbe
    .a = eine Krabbe
hint-crab = Die Krabbe hat einen breiten, flachen Panzer, viele Beine und zwei große Scheren.
fact-crab = Die meisten Krabben laufen seitwärts.

animal-fennec-fox = Wüstenfuchs
    .the = der Wüstenfuchs
    .acc = den Wüstenfuchs
    .a = ein Wüstenfuchs
hint-fennec-fox = Der Wüstenfuchs ist ein kleiner, sandfarbener Fuchs mit riesigen Ohren.
fact-fennec-fox = Seine großen Ohren helfen dem Wüstenfuchs, in der Hitze kühl zu bleiben.

animal-rabbit = Kaninchen
    .the = das Kaninchen
    .acc = das Kaninchen
    .a = ein Kaninchen
hint-rabbit = Das Kaninchen hat zwei lange Ohren und einen kleinen Puschelschwanz.
fact-rabbit = Die Zähne vom Kaninchen hören nie auf zu wachsen.

animal-orangutan = Orang-Utan
    .the = der Orang-Utan
    .acc = den Orang-Utan
    .a = ein Orang-Utan
hint-orangutan = Der Orang-Utan ist ein großer Affe mit zotteligem, orangefarbenem Fell und sehr langen Armen.
fact-orangutan = Der Orang-Utan baut sich fast jeden Abend ein Blätterbett im Baum.

animal-eagle = Adler
    .the = der Adler
    .acc = den Adler
    .a = ein Adler
hint-eagle = Der Adler ist ein großer brauner Vogel mit krummem Schnabel und scharfen Krallen.
fact-eagle = Ein Adler entdeckt ein Kaninchen von viel weiter weg als du.

animal-leatherback-turtle = Lederschildkröte
    .the = die Lederschildkröte
    .acc = die Lederschildkröte
    .a = eine Lederschildkröte
hint-leatherback-turtle = Die Lederschildkröte ist eine große, dunkle Meeresschildkröte mit langen Flossen und Rillen auf dem Rücken.
fact-leatherback-turtle = Die Lederschildkröte ist die größte Schildkröte der Welt, und sie frisst Quallen.

animal-anglerfish = Anglerfisch
    .the = der Anglerfisch
    .acc = den Anglerfisch
    .a = ein Anglerfisch
hint-anglerfish = Der Anglerfisch ist ein runder Fisch mit großen Zähnen und einem kleinen Licht über dem Kopf.
fact-anglerfish = Tief im dunklen Meer angelt das Anglerfisch-Weibchen mit einem kleinen Licht.

animal-grasshopper = Grashüpfer
    .the = der Grashüpfer
    .acc = den Grashüpfer
    .a = ein Grashüpfer
hint-grasshopper = Der Grashüpfer ist ein grünes Insekt mit langen, geknickten Hinterbeinen zum Springen.
fact-grasshopper = Viele Grashüpfer zirpen, indem sie die Beine an den Flügeln reiben.

animal-ant = Ameise
    .the = die Ameise
    .acc = die Ameise
    .a = eine Ameise
hint-ant = Die Ameise ist ein winziges Insekt mit sechs Beinen, zwei Fühlern und einem Körper wie drei Perlen.
fact-ant = Eine Ameise kann Dinge tragen, die viel schwerer sind als sie selbst.

animal-lion = Löwe
    .the = der Löwe
    .acc = den Löwen
    .a = ein Löwe
hint-lion = Der Löwe ist eine große, goldgelbe Katze mit einer wilden Mähne rund ums Gesicht.
fact-lion = Löwen leben in einer großen Familie. Die nennt man Rudel.

animal-oryx = Oryx
    .the = der Oryx
    .acc = den Oryx
    .a = ein Oryx
hint-oryx = Der Oryx ist eine helle Antilope mit schwarz-weißem Gesicht und zwei sehr langen, geraden Hörnern.
fact-oryx = Der Oryx muss wochenlang nichts trinken, weil er sein Wasser aus Pflanzen holt.

animal-raccoon = Waschbär
    .the = der Waschbär
    .acc = den Waschbären
    .a = ein Waschbär
hint-raccoon = Der Waschbär ist grau, hat eine schwarze Maske um die Augen und einen geringelten Schwanz.
fact-raccoon = Der Waschbär hat so geschickte Pfoten, dass er Gläser aufschrauben kann.

animal-weasel = Wiesel
    .the = das Wiesel
    .acc = das Wiesel
    .a = ein Wiesel
hint-weasel = Das Wiesel ist lang und dünn, mit kurzen Beinen, braunem Rücken und weißem Bauch.
fact-weasel = Das Wiesel ist so dünn, dass es einer Maus bis ins Mauseloch folgen kann.

animal-rattlesnake = Klapperschlange
    .the = die Klapperschlange
    .acc = die Klapperschlange
    .a = eine Klapperschlange
hint-rattlesnake = Die Klapperschlange ist eine braun gemusterte Schlange mit einer Rassel am Schwanz.
fact-rattlesnake = Die Klapperschlange rasselt mit dem Schwanz, damit ihr niemand zu nahe kommt.

animal-gerbil = Rennmaus
    .the = die Rennmaus
    .acc = die Rennmaus
    .a = eine Rennmaus
hint-gerbil = Die Rennmaus sieht aus wie eine pummelige Maus mit kleinen Ohren und einem langen, pelzigen Schwanz.
fact-gerbil = Rennmäuse trommeln mit den Hinterfüßen, um einander zu warnen.

animal-macaque = Makak
    .the = der Makak
    .acc = den Makaken
    .a = ein Makak
hint-macaque = Der Makak ist ein Affe mit dichtem Fell und einem nackten rosa Gesicht.
fact-macaque = In Japan wärmen sich manche Makaken in heißen Quellen, wenn es schneit.

animal-panda = Panda
    .the = der Panda
    .acc = den Panda
    .a = ein Panda
hint-panda = Der Panda ist ein schwarz-weißer Bär mit schwarzen Flecken um die Augen.
fact-panda = Der Panda frisst den halben Tag lang Bambus.

animal-shark = Hai
    .the = der Hai
    .acc = den Hai
    .a = ein Hai
hint-shark = Der Hai ist ein großer grauer Fisch mit scharfen Zähnen und einer spitzen Flosse auf dem Rücken.
fact-shark = Der Hai hat keine Knochen. Sein Skelett ist aus biegsamem Knorpel, so wie deine Ohren.

animal-giant-clam = Riesenmuschel
    .the = die Riesenmuschel
    .acc = die Riesenmuschel
    .a = eine Riesenmuschel
hint-giant-clam = Die Riesenmuschel ist eine riesige Muschel mit zwei gewellten Hälften und einem leuchtend blauen Rand.
fact-giant-clam = Die größten Riesenmuscheln sind schwerer als zwei Erwachsene.

animal-dolphin = Delfin
    .the = der Delfin
    .acc = den Delfin
    .a = ein Delfin
hint-dolphin = Der Delfin ist ein glattes Meerestier mit einer gebogenen Flosse und einer langen Schnauze, die zu lächeln scheint.
fact-dolphin = Der Delfin atmet durch ein Loch oben auf dem Kopf.

animal-jerboa = Springmaus
    .the = die Springmaus
    .acc = die Springmaus
    .a = eine Springmaus
hint-jerboa = Die Springmaus sieht aus wie eine Maus mit großen Ohren, sehr langen Hinterbeinen und einem Puschel am Schwanz.
fact-jerboa = Die Springmaus hüpft auf den Hinterbeinen, wie ein winziges Känguru.

animal-monarch-butterfly = Monarchfalter
    .the = der Monarchfalter
    .acc = den Monarchfalter
    .a = ein Monarchfalter
hint-monarch-butterfly = Der Monarchfalter ist ein Schmetterling mit orangefarbenen Flügeln, schwarzen Linien und weißen Punkten.
fact-monarch-butterfly = Viele Monarchfalter fliegen für den Winter von Kanada bis nach Mexiko.

animal-pelican = Pelikan
    .the = der Pelikan
    .acc = den Pelikan
    .a = ein Pelikan
hint-pelican = Der Pelikan ist ein großer weißer Vogel mit einem Beutel unter dem langen Schnabel.
fact-pelican = Der Pelikan fischt mit seinem Schnabelbeutel wie mit einem Kescher.

animal-rhinoceros = Nashorn
    .the = das Nashorn
    .acc = das Nashorn
    .a = ein Nashorn
hint-rhinoceros = Das Nashorn ist groß, schwer und grau und hat ein spitzes Horn auf der Nase.
fact-rhinoceros = Das Horn vom Nashorn ist aus demselben Stoff wie deine Fingernägel.
