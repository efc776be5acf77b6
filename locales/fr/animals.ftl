# The animals: name, name with an article, what each looks like, and one fact.

animal-name = { $animal }

animal-lynx = lynx
    .the = le lynx
    .a = un lynx
hint-lynx = Le lynx est un gros chat tacheté, avec des pinceaux noirs sur les oreilles et une toute petite queue.
fact-lynx = Dans la neige, les grosses pattes poilues du lynx lui servent de raquettes.

animal-deer = cerf
    .the = le cerf
    .a = un cerf
hint-deer = Le cerf est brun, avec de longues pattes fines et des bois qui ressemblent à des branches.
fact-deer = Chaque année, le cerf perd ses bois, et il lui en pousse des tout neufs.

animal-wolf = loup
    .the = le loup
    .a = un loup
hint-wolf = Le loup ressemble à un grand chien gris, avec des oreilles pointues et une queue touffue.
fact-wolf = Quand ils sont loin les uns des autres, les loups hurlent pour se retrouver.

animal-owl = chouette
    .the = la chouette
    .a = une chouette
hint-owl = La chouette est un oiseau tout rond, avec deux grands yeux et un petit bec crochu.
fact-owl = La chouette ne peut pas bouger les yeux, alors elle tourne toute la tête.

animal-turtle = tortue
    .the = la tortue
    .a = une tortue
hint-turtle = La tortue a quatre petites pattes et une carapace ronde sur le dos.
fact-turtle = La carapace de la tortue fait partie de son squelette : elle ne peut jamais en sortir.

animal-bear = ours
    .the = l'ours
    .a = un ours
hint-bear = L'ours est gros, brun et tout poilu, avec de petites oreilles rondes.
fact-bear = L'ours brun peut dormir tout l'hiver sans prendre un seul repas.

animal-bee = abeille
    .the = l'abeille
    .a = une abeille
hint-bee = L'abeille est un petit insecte avec des ailes et des rayures jaunes et noires.
fact-bee = Les abeilles dansent pour se dire où sont les fleurs.

animal-bison = bison
    .the = le bison
    .a = un bison
hint-bison = Le bison ressemble à une énorme vache brune toute poilue, avec une bosse et de petites cornes.
fact-bison = En hiver, le bison balaie la neige avec sa tête pour trouver de l'herbe.

animal-dromedary = dromadaire
    .the = le dromadaire
    .a = un dromadaire
hint-dromedary = Le dromadaire est couleur de sable, avec un long cou et une seule bosse.
fact-dromedary = Dans la bosse du dromadaire, il n'y a pas d'eau, mais de la graisse.

animal-poison-frog = grenouille
    .the = la grenouille
    .a = une grenouille
hint-poison-frog = La grenouille est toute petite, avec des couleurs très vives, des taches et de gros yeux.
fact-poison-frog = Avec ses couleurs vives, cette grenouille prévient les autres animaux : ne me mangez pas !

animal-walrus = morse
    .the = le morse
    .a = un morse
hint-walrus = Le morse est gros et rond, avec des moustaches et deux très longues dents blanches.
fact-walrus = Le morse se sert de ses longues défenses pour grimper sur la glace.

animal-seal = phoque
    .the = le phoque
    .a = un phoque
hint-seal = Le phoque est gris et tout lisse, avec des moustaches, et des nageoires à la place des pattes.
fact-seal = Le phoque ferme ses narines quand il plonge.

animal-salmon = saumon
    .the = le saumon
    .a = un saumon
hint-salmon = Le saumon est un long poisson aux côtés rose-rouge, avec de petites taches.
fact-salmon = La plupart des saumons reviennent de la mer jusqu'à la rivière où ils sont nés.

animal-albatross = albatros
    .the = l'albatros
    .a = un albatros
hint-albatross = L'albatros est un oiseau de mer tout blanc, avec de très longues ailes fines.
fact-albatross = Aucun oiseau n'a des ailes aussi longues que le grand albatros.

animal-horse = cheval
    .the = le cheval
    .a = un cheval
hint-horse = Le cheval a quatre longues jambes, une belle crinière et une queue qui se balance.
fact-horse = Le cheval peut faire la sieste debout.

animal-elk = élan
    .the = l'élan
    .a = un élan
hint-elk = L'élan ressemble à un très grand cerf, avec un long museau et des bois énormes.
fact-elk = L'élan nage très bien : il traverse les rivières et les lacs.

animal-hedgehog = hérisson
    .the = le hérisson
    .a = un hérisson
hint-hedgehog = Le hérisson est petit et rond, avec un museau pointu et des piquants plein le dos.
fact-hedgehog = Quand il a peur, le hérisson se roule en boule.

animal-red-panda = panda roux
    .the = le panda roux
    .a = un panda roux
hint-red-panda = Le panda roux a le poil roux, les joues blanches et une longue queue rayée.
fact-red-panda = Le panda roux s'enroule dans sa queue comme dans une couverture.

animal-octopus = pieuvre
    .the = la pieuvre
    .a = une pieuvre
hint-octopus = La pieuvre a une grosse tête ronde et huit bras qui gigotent.
fact-octopus = La pieuvre a trois cœurs.

animal-coral-snake = serpent corail
    .the = le serpent corail
    .a = un serpent corail
hint-coral-snake = Le serpent corail est un serpent tout fin, avec des anneaux rouges, jaunes et noirs.
fact-coral-snake = Le serpent corail est souvent timide : il se cache sous les feuilles ou sous la terre.

animal-alligator = alligator
    .the = l'alligator
    .a = un alligator
hint-alligator = L'alligator est long, plat et couvert de bosses, avec une grande gueule pleine de dents.
fact-alligator = Quand l'alligator perd une dent, une autre pousse à la place.

animal-goat = chèvre
    .the = la chèvre
    .a = une chèvre
hint-goat = La chèvre a deux cornes et une petite barbe au menton.
fact-goat = Dans l'œil de la chèvre, le point noir n'est pas rond : c'est un rectangle.

animal-elephant = éléphant
    .the = l'éléphant
    .a = un éléphant
hint-elephant = L'éléphant est énorme et gris, avec de grandes oreilles et une longue trompe.
fact-elephant = Pour boire, l'éléphant aspire l'eau avec sa trompe, puis il se la verse dans la bouche.

animal-seahorse = hippocampe
    .the = l'hippocampe
    .a = un hippocampe
hint-seahorse = L'hippocampe est un petit poisson qui nage debout, avec une tête de cheval et la queue enroulée.
fact-seahorse = Chez les hippocampes, c'est le papa qui porte les œufs dans sa poche.

animal-tarantula = mygale
    .the = la mygale
    .a = une mygale
hint-tarantula = La mygale est une grosse araignée poilue, avec huit pattes épaisses.
fact-tarantula = Quand sa peau devient trop petite, la mygale en sort comme d'un vieux pyjama.

animal-penguin = pingouin
    .the = le pingouin
    .a = un pingouin
hint-penguin = Le pingouin est un oiseau qui se tient tout droit, avec le dos noir et le ventre blanc.
fact-penguin = En vrai, ce pingouin s'appelle un manchot. Il ne vole pas, mais il file sous l'eau.

animal-skunk = moufette
    .the = la moufette
    .a = une moufette
hint-skunk = La moufette est noire, avec une bande blanche sur le dos et une grosse queue touffue.
fact-skunk = Souvent, la moufette tape des pieds pour prévenir, avant d'envoyer son jet qui pue.

animal-macaw = ara
    .the = l'ara
    .a = un ara
hint-macaw = L'ara est un grand perroquet rouge, avec des ailes de toutes les couleurs et une longue queue.
fact-macaw = Le bec de l'ara est si fort qu'il casse les noix les plus dures.

animal-condor = condor
    .the = le condor
    .a = un condor
hint-condor = Le condor est un immense oiseau noir, avec la tête chauve et un col blanc.
fact-condor = Le condor peut planer très longtemps sans battre des ailes.

animal-snail = escargot
    .the = l'escargot
    .a = un escargot
hint-snail = L'escargot est mou et lent, avec deux longues cornes et une coquille sur le dos.
fact-snail = L'escargot a les yeux tout au bout de ses cornes.

animal-iguana = iguane
    .the = l'iguane
    .a = un iguane
hint-iguana = L'iguane est un gros lézard vert, avec des piquants sur le dos et une longue queue.
fact-iguana = Quand il a trop de sel dans le corps, l'iguane vert s'en débarrasse en éternuant.

animal-nautilus = nautile
    .the = le nautile
    .a = un nautile
hint-nautilus = Le nautile a une coquille ronde et rayée, d'où sortent plein de petits bras.
fact-nautilus = Pour avancer, le nautile crache un jet d'eau.

animal-bat = chauve-souris
    .the = la chauve-souris
    .a = une chauve-souris
hint-bat = La chauve-souris ressemble à une petite souris, avec de grandes oreilles et de larges ailes sombres.
fact-bat = Dans le noir, beaucoup de chauves-souris trouvent leur chemin en écoutant l'écho.

animal-scorpionfish = rascasse
    .the = la rascasse
    .a = une rascasse
hint-scorpionfish = La rascasse est un poisson plein de bosses et de taches, avec une grande bouche et des piquants sur le dos.
fact-scorpionfish = Pour se cacher, la rascasse ne bouge plus, et on la prend pour un rocher.

animal-ostrich = autruche
    .the = l'autruche
    .a = une autruche
hint-ostrich = L'autruche est un très grand oiseau, avec un long cou, de longues pattes et de grosses plumes.
fact-ostrich = Aucun oiseau ne pond des œufs aussi gros que ceux de l'autruche.

animal-grass-snake = couleuvre
    .the = la couleuvre
    .a = une couleuvre
hint-grass-snake = La couleuvre est un serpent vert, avec un collier jaune derrière la tête.
fact-grass-snake = Quand elle a peur, la couleuvre fait parfois semblant d'être morte.

animal-sea-snail = escargot de mer
    .the = l'escargot de mer
    .a = un escargot de mer
hint-sea-snail = L'escargot de mer vit sous l'eau, dans une coquille qui tourne et finit en pointe.
fact-sea-snail = Beaucoup d'escargots de mer ont une petite porte pour fermer leur coquille.

animal-moray-eel = murène
    .the = la murène
    .a = une murène
hint-moray-eel = La murène est un poisson tacheté, long comme un ruban, avec une grande bouche pleine de dents.
fact-moray-eel = La murène a une deuxième mâchoire, cachée au fond de la gorge.

animal-bird-of-paradise = oiseau de paradis
    .the = l'oiseau de paradis
    .a = un oiseau de paradis
hint-bird-of-paradise = L'oiseau de paradis est très coloré, avec de longues plumes qui flottent derrière lui.
fact-bird-of-paradise = Chez beaucoup d'oiseaux de paradis, les mâles dansent pour montrer leurs belles plumes.

animal-clownfish = poisson-clown
    .the = le poisson-clown
    .a = un poisson-clown
hint-clownfish = Le poisson-clown est un petit poisson orange à rayures blanches.
fact-clownfish = Le poisson-clown vit à l'abri dans une anémone, qui pique les autres poissons.

animal-tuna = thon
    .the = le thon
    .a = un thon
hint-tuna = Le thon est un gros poisson tout lisse, avec le dos bleu foncé et le ventre argenté.
fact-tuna = Pour respirer, le thon doit nager sans jamais s'arrêter.

animal-whale = baleine
    .the = la baleine
    .a = une baleine
hint-whale = La baleine est un énorme animal de la mer, qui souffle un grand jet au-dessus de sa tête.
fact-whale = La baleine bleue est le plus gros animal du monde.

animal-crab = crabe
    .the = le crabe
    .a = un crabe
hint-crab = Le crabe a une carapace large et plate, plein de pattes et deux grosses pinces.
fact-crab = Presque tous les crabes marchent de côté.

animal-fennec-fox = fennec
    .the = le fennec
    .a = un fennec
hint-fennec-fox = Le fennec est un petit renard couleur de sable, avec des oreilles immenses.
fact-fennec-fox = Dans le désert, les grandes oreilles du fennec l'aident à rester au frais.

animal-rabbit = lapin
    .the = le lapin
    .a = un lapin
hint-rabbit = Le lapin a deux longues oreilles et une petite queue en pompon.
fact-rabbit = Les dents du lapin n'arrêtent jamais de pousser.

animal-orangutan = orang-outan
    .the = l'orang-outan
    .a = un orang-outan
hint-orangutan = L'orang-outan est un grand singe aux longs poils orange, avec de très longs bras.
fact-orangutan = Presque tous les soirs, l'orang-outan se fait un lit de feuilles dans un arbre.

animal-eagle = aigle
    .the = l'aigle
    .a = un aigle
hint-eagle = L'aigle est un grand oiseau brun, avec un bec crochu et des griffes pointues.
fact-eagle = L'aigle repère un lapin de bien plus loin que toi.

animal-leatherback-turtle = tortue luth
    .the = la tortue luth
    .a = une tortue luth
hint-leatherback-turtle = La tortue luth est une grande tortue de mer toute sombre, avec de longues nageoires et des lignes sur le dos.
fact-leatherback-turtle = La tortue luth est la plus grande tortue du monde, et elle mange des méduses.

animal-anglerfish = baudroie
    .the = la baudroie
    .a = une baudroie
hint-anglerfish = La baudroie est un poisson tout rond, avec de grandes dents et une petite lumière au-dessus de la tête.
fact-anglerfish = Tout au fond de la mer, la femelle baudroie pêche avec sa petite lumière.

animal-grasshopper = sauterelle
    .the = la sauterelle
    .a = une sauterelle
hint-grasshopper = La sauterelle est un insecte vert, avec de longues pattes pliées pour sauter.
fact-grasshopper = Beaucoup de sauterelles chantent en frottant leurs ailes l'une contre l'autre.

animal-ant = fourmi
    .the = la fourmi
    .a = une fourmi
hint-ant = La fourmi est un tout petit insecte, avec six pattes, deux antennes et un corps comme trois perles.
fact-ant = La fourmi peut porter des choses bien plus lourdes qu'elle.

animal-lion = lion
    .the = le lion
    .a = un lion
hint-lion = Le lion est un gros chat doré, avec une grande crinière tout autour de la tête.
fact-lion = Les lions vivent en famille, et les lionnes s'occupent ensemble des petits.

animal-oryx = oryx
    .the = l'oryx
    .a = un oryx
hint-oryx = L'oryx est une antilope claire, avec la tête noire et blanche et deux très longues cornes droites.
fact-oryx = L'oryx peut rester des semaines sans boire, car il trouve de l'eau dans les plantes.

animal-raccoon = raton laveur
    .the = le raton laveur
    .a = un raton laveur
hint-raccoon = Le raton laveur est gris, avec un masque noir sur les yeux et des anneaux sur la queue.
fact-raccoon = Le raton laveur est si habile de ses pattes qu'il sait ouvrir les bocaux.

animal-weasel = belette
    .the = la belette
    .a = une belette
hint-weasel = La belette est longue et fine, avec de petites pattes, le dos brun et le ventre blanc.
fact-weasel = La belette est si mince qu'elle peut suivre une souris dans son terrier.

animal-rattlesnake = serpent à sonnette
    .the = le serpent à sonnette
    .a = un serpent à sonnette
hint-rattlesnake = Le serpent à sonnette est un serpent brun à motifs, avec un hochet au bout de la queue.
fact-rattlesnake = Le serpent à sonnette fait sonner son hochet pour dire : ne t'approche pas !

animal-gerbil = gerbille
    .the = la gerbille
    .a = une gerbille
hint-gerbil = La gerbille ressemble à une souris dodue, avec de petites oreilles et une longue queue poilue.
fact-gerbil = Les gerbilles tapent des pattes pour se prévenir d'un danger.

animal-macaque = macaque
    .the = le macaque
    .a = un macaque
hint-macaque = Le macaque est un singe tout poilu, avec le visage rose.
fact-macaque = Au Japon, quand il neige, des macaques se réchauffent dans des bains d'eau chaude.

animal-panda = panda
    .the = le panda
    .a = un panda
hint-panda = Le panda est un ours noir et blanc, avec des taches noires autour des yeux.
fact-panda = Le panda passe la moitié de sa journée à manger du bambou.

animal-shark = requin
    .the = le requin
    .a = un requin
hint-shark = Le requin est un grand poisson gris, avec des dents pointues et un aileron sur le dos.
fact-shark = Le requin n'a pas d'os : son squelette est tout souple, comme tes oreilles.

animal-giant-clam = bénitier
    .the = le bénitier
    .a = un bénitier
hint-giant-clam = Le bénitier est un énorme coquillage aux bords en vagues, tout bleu à l'intérieur.
fact-giant-clam = Les plus gros bénitiers pèsent plus lourd que deux adultes.

animal-dolphin = dauphin
    .the = le dauphin
    .a = un dauphin
hint-dolphin = Le dauphin est un animal de la mer tout lisse, avec un aileron courbé et un long museau qui sourit.
fact-dolphin = Le dauphin respire par un trou sur le dessus de sa tête.

animal-jerboa = gerboise
    .the = la gerboise
    .a = une gerboise
hint-jerboa = La gerboise ressemble à une souris, avec de grandes oreilles, de très longues pattes arrière et un pompon au bout de la queue.
fact-jerboa = La gerboise saute sur ses pattes arrière, comme un tout petit kangourou.

animal-monarch-butterfly = papillon monarque
    .the = le papillon monarque
    .a = un papillon monarque
hint-monarch-butterfly = Le papillon monarque a des ailes orange, avec des lignes noires et des points blancs.
fact-monarch-butterfly = Pour passer l'hiver, beaucoup de papillons monarques volent du Canada jusqu'au Mexique.

animal-pelican = pélican
    .the = le pélican
    .a = un pélican
hint-pelican = Le pélican est un grand oiseau blanc, avec une poche sous son long bec.
fact-pelican = Le pélican pêche avec la poche de son bec, comme avec une épuisette.

animal-rhinoceros = rhinocéros
    .the = le rhinocéros
    .a = un rhinocéros
hint-rhinoceros = Le rhinocéros est gros, lourd et gris, avec une corne pointue sur le nez.
fact-rhinoceros = La corne du rhinocéros est faite de la même matière que tes ongles.
