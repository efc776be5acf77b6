# The animals: name, name with an article, what each looks like, and one fact.

animal-name = { $animal }

animal-lynx = lince
    .the = el lince
    .a = un lince
hint-lynx = El lince es un gato grande con manchas, pelitos negros en la punta de las orejas y la cola corta.
fact-lynx = El lince tiene unas patas anchas y peludas para no hundirse en la nieve.

animal-deer = ciervo
    .the = el ciervo
    .a = un ciervo
hint-deer = El ciervo es marrón, con las patas largas y finas y unas astas que parecen ramas.
fact-deer = Al ciervo se le caen las astas todos los años, y le salen otras nuevas.

animal-wolf = lobo
    .the = el lobo
    .a = un lobo
hint-wolf = El lobo parece un perro grande y gris, con las orejas de punta y la cola peluda.
fact-wolf = Los lobos aúllan para encontrarse cuando están lejos.

animal-owl = búho
    .the = el búho
    .a = un búho
hint-owl = El búho es un pájaro redondito, con dos ojos muy grandes y un pico pequeño y curvo.
fact-owl = El búho no puede mover los ojos, así que gira toda la cabeza para mirar.

animal-turtle = tortuga
    .the = la tortuga
    .a = una tortuga
hint-turtle = La tortuga tiene cuatro patas cortas y un caparazón duro y redondo.
fact-turtle = El caparazón de la tortuga es parte de su esqueleto, así que nunca puede salir de él.

animal-bear = oso
    .the = el oso
    .a = un oso
hint-bear = El oso es grande, marrón y peludo, con las orejas pequeñas y redondas.
fact-bear = El oso pardo puede dormir todo el invierno sin comer nada.

animal-bee = abeja
    .the = la abeja
    .a = una abeja
hint-bee = La abeja es un insecto pequeño, con alas y rayas amarillas y negras.
fact-bee = Las abejas bailan para contarse dónde están las flores.

animal-bison = bisonte
    .the = el bisonte
    .a = un bisonte
hint-bison = El bisonte parece una vaca enorme, marrón y peluda, con joroba y cuernos cortos.
fact-bison = En invierno, el bisonte aparta la nieve con la cabeza para encontrar hierba.

animal-dromedary = dromedario
    .the = el dromedario
    .a = un dromedario
hint-dromedary = El dromedario es como un camello de color arena, con el cuello largo y una sola joroba.
fact-dromedary = La joroba del dromedario no está llena de agua, sino de grasa.

animal-poison-frog = rana venenosa
    .the = la rana venenosa
    .a = una rana venenosa
hint-poison-frog = La rana venenosa es una ranita de colores muy vivos, con manchas y los ojos grandes.
fact-poison-frog = Con sus colores, la rana venenosa avisa a los demás animales de que no se la coman.

animal-walrus = morsa
    .the = la morsa
    .a = una morsa
hint-walrus = La morsa es grande y redonda, con bigotes y dos colmillos blancos larguísimos.
fact-walrus = La morsa usa sus colmillos para subirse al hielo.

animal-seal = foca
    .the = la foca
    .a = una foca
hint-seal = La foca es lisa y gris, con bigotes, y aletas en vez de patas.
fact-seal = La foca cierra la nariz cuando bucea.

animal-salmon = salmón
    .the = el salmón
    .a = un salmón
hint-salmon = El salmón es un pez largo, con los costados de color rosa rojizo y manchitas.
fact-salmon = Casi todos los salmones vuelven desde el mar al mismo río donde nacieron.

animal-albatross = albatros
    .the = el albatros
    .a = un albatros
hint-albatross = El albatros es un ave marina blanca, con las alas muy largas y finas.
fact-albatross = Ningún pájaro tiene las alas tan largas como el albatros viajero.

animal-horse = caballo
    .the = el caballo
    .a = un caballo
hint-horse = El caballo tiene cuatro patas largas, una melena en el cuello y una cola muy larga.
fact-horse = Los caballos pueden dormir la siesta de pie.

animal-elk = alce
    .the = el alce
    .a = un alce
hint-elk = El alce es como un ciervo enorme, con el hocico largo y unas astas gigantes.
fact-elk = El alce nada muy bien, y cruza ríos y lagos.

animal-hedgehog = erizo
    .the = el erizo
    .a = un erizo
hint-hedgehog = El erizo es pequeño y redondo, con el hocico puntiagudo y la espalda llena de púas.
fact-hedgehog = Cuando se asusta, el erizo se hace una bola de púas.

animal-red-panda = panda rojo
    .the = el panda rojo
    .a = un panda rojo
hint-red-panda = El panda rojo tiene el pelo rojizo, las mejillas blancas y una cola larga a rayas.
fact-red-panda = El panda rojo se tapa con su cola como si fuera una manta.

animal-octopus = pulpo
    .the = el pulpo
    .a = un pulpo
hint-octopus = El pulpo tiene una cabeza grande y redonda y ocho brazos que no paran quietos.
fact-octopus = El pulpo tiene tres corazones.

animal-grass-snake = culebra de collar
    .the = la culebra de collar
    .a = una culebra de collar
hint-grass-snake = La culebra de collar es una serpiente verde, con un collar amarillo detrás de la cabeza.
fact-grass-snake = Cuando se asusta, la culebra de collar a veces se hace la muerta.

animal-coral-snake = serpiente de coral
    .the = la serpiente de coral
    .a = una serpiente de coral
hint-coral-snake = La serpiente de coral es una serpiente delgada, con anillos rojos, amarillos y negros.
fact-coral-snake = Casi todas las serpientes de coral son tímidas, y se esconden bajo las hojas o bajo tierra.

animal-alligator = caimán
    .the = el caimán
    .a = un caimán
hint-alligator = El caimán es largo, bajito y rugoso, con una boca enorme llena de dientes.
fact-alligator = Cuando al caimán se le cae un diente, le sale otro.

animal-goat = cabra
    .the = la cabra
    .a = una cabra
hint-goat = La cabra tiene dos cuernos y una barbita.
fact-goat = Lo negro del ojo de la cabra no es redondo: es un rectángulo.

animal-elephant = elefante
    .the = el elefante
    .a = un elefante
hint-elephant = El elefante es enorme y gris, con las orejas grandes y una trompa muy larga.
fact-elephant = Para beber, el elefante llena la trompa de agua y se la echa en la boca.

animal-seahorse = caballito de mar
    .the = el caballito de mar
    .a = un caballito de mar
hint-seahorse = El caballito de mar es un pececito que nada de pie, con cabeza de caballo y la cola enroscada.
fact-seahorse = El papá caballito de mar lleva los huevos en su bolsa hasta que nacen las crías.

animal-tarantula = tarántula
    .the = la tarántula
    .a = una tarántula
hint-tarantula = La tarántula es una araña grande y peluda, con ocho patas gordas.
fact-tarantula = Cuando la piel le queda pequeña, la tarántula se la quita como un pijama viejo.

animal-penguin = pingüino
    .the = el pingüino
    .a = un pingüino
hint-penguin = El pingüino es un ave que camina muy derecha, con la espalda negra y la barriga blanca.
fact-penguin = El pingüino no vuela, pero con sus alas nada rapidísimo.

animal-skunk = mofeta
    .the = la mofeta
    .a = una mofeta
hint-skunk = La mofeta es negra, con una raya blanca en la espalda y una cola grande y peluda.
fact-skunk = La mofeta suele avisar dando patadas en el suelo antes de lanzar su chorro apestoso.

animal-macaw = guacamayo
    .the = el guacamayo
    .a = un guacamayo
hint-macaw = El guacamayo es un loro grande y rojo, con las alas de colores y la cola larga.
fact-macaw = El guacamayo tiene un pico tan fuerte que parte las nueces más duras.

animal-condor = cóndor
    .the = el cóndor
    .a = un cóndor
hint-condor = El cóndor es un pájaro negro enorme, con la cabeza calva y un collar blanco.
fact-condor = El cóndor puede planear muchísimo rato sin mover las alas.

animal-snail = caracol
    .the = el caracol
    .a = un caracol
hint-snail = El caracol es blandito y lento, con dos cuernos largos y su casita a cuestas.
fact-snail = El caracol tiene los ojos en la punta de los cuernos.

animal-iguana = iguana
    .the = la iguana
    .a = una iguana
hint-iguana = La iguana es un lagarto grande y verde, con púas en la espalda y la cola larga.
fact-iguana = La iguana verde estornuda para echar la sal que le sobra.

animal-nautilus = nautilo
    .the = el nautilo
    .a = un nautilo
hint-nautilus = El nautilo tiene un caparazón redondo a rayas, del que asoman muchos bracitos.
fact-nautilus = El nautilo nada lanzando un chorro de agua.

animal-bat = murciélago
    .the = el murciélago
    .a = un murciélago
hint-bat = El murciélago parece un ratoncito, con las orejas grandes y unas alas anchas y oscuras.
fact-bat = Muchos murciélagos se orientan en la oscuridad escuchando el eco.

animal-scorpionfish = pez escorpión
    .the = el pez escorpión
    .a = un pez escorpión
hint-scorpionfish = El pez escorpión es un pez lleno de bultos y manchas, con la boca grande y espinas en la espalda.
fact-scorpionfish = Para esconderse, el pez escorpión se queda quieto y parece una roca.

animal-ostrich = avestruz
    .the = el avestruz
    .a = un avestruz
hint-ostrich = El avestruz es un ave altísima, con el cuello largo, las patas largas y muchas plumas.
fact-ostrich = Ningún ave pone huevos tan grandes como el avestruz.

animal-sea-snail = caracol de mar
    .the = el caracol de mar
    .a = un caracol de mar
hint-sea-snail = El caracol de mar vive bajo el agua, en un caparazón retorcido que acaba en punta.
fact-sea-snail = Muchos caracoles de mar tienen una puertecita para cerrar su caparazón.

animal-moray-eel = morena
    .the = la morena
    .a = una morena
hint-moray-eel = La morena es un pez con manchas, largo como una cinta, con una boca grande llena de dientes.
fact-moray-eel = La morena tiene otras mandíbulas escondidas en la garganta.

animal-bird-of-paradise = ave del paraíso
    .the = el ave del paraíso
    .a = un ave del paraíso
hint-bird-of-paradise = El ave del paraíso es un pájaro de muchos colores, con unas plumas larguísimas en la cola.
fact-bird-of-paradise = Muchos machos de ave del paraíso bailan para lucir sus plumas.

animal-clownfish = pez payaso
    .the = el pez payaso
    .a = un pez payaso
hint-clownfish = El pez payaso es un pececito naranja con rayas blancas.
fact-clownfish = El pez payaso vive a salvo dentro de una anémona, que pica a los demás peces.

animal-tuna = atún
    .the = el atún
    .a = un atún
hint-tuna = El atún es un pez grande y liso, con el lomo azul oscuro y la barriga plateada.
fact-tuna = El atún tiene que nadar sin parar para poder respirar.

animal-whale = ballena
    .the = la ballena
    .a = una ballena
hint-whale = La ballena es un animal enorme del mar, que echa un chorro por encima de la cabeza.
fact-whale = La ballena azul es el animal más grande del mundo.

animal-crab = cangrejo
    .the = el cangrejo
    .a = un cangrejo
hint-crab = El cangrejo tiene un caparazón ancho y plano, muchas patas y dos pinzas grandes.
fact-crab = Casi todos los cangrejos caminan de lado.

animal-fennec-fox = zorro del desierto
    .the = el zorro del desierto
    .a = un zorro del desierto
hint-fennec-fox = El zorro del desierto es un zorrito de color arena, con unas orejas enormes.
fact-fennec-fox = Al zorro del desierto, sus grandes orejas le ayudan a estar fresquito.

animal-rabbit = conejo
    .the = el conejo
    .a = un conejo
hint-rabbit = El conejo tiene dos orejas largas y una colita como un pompón.
fact-rabbit = Los dientes del conejo nunca dejan de crecer.

animal-orangutan = orangután
    .the = el orangután
    .a = un orangután
hint-orangutan = El orangután es un simio grande, con el pelo largo y naranja y los brazos larguísimos.
fact-orangutan = Casi todas las noches, el orangután se hace una cama de hojas en un árbol.

animal-eagle = águila
    .the = el águila
    .a = un águila
hint-eagle = El águila es un ave grande y marrón, con el pico curvo y las garras afiladas.
fact-eagle = El águila ve un conejo desde mucho más lejos que tú.

animal-leatherback-turtle = tortuga laúd
    .the = la tortuga laúd
    .a = una tortuga laúd
hint-leatherback-turtle = La tortuga laúd es una tortuga de mar grande y oscura, con las aletas largas y rayas en relieve en la espalda.
fact-leatherback-turtle = La tortuga laúd es la más grande del mundo, y come medusas.

animal-anglerfish = pez linterna
    .the = el pez linterna
    .a = un pez linterna
hint-anglerfish = El pez linterna es un pez redondo, con los dientes grandes y una lucecita colgando sobre la cabeza.
fact-anglerfish = En el fondo oscuro del mar, la hembra de este pez sale a pescar con su lucecita.

animal-grasshopper = saltamontes
    .the = el saltamontes
    .a = un saltamontes
hint-grasshopper = El saltamontes es un insecto verde, con las patas de atrás largas y dobladas para saltar.
fact-grasshopper = Muchos saltamontes cantan frotando las patas contra las alas.

animal-ant = hormiga
    .the = la hormiga
    .a = una hormiga
hint-ant = La hormiga es un insecto diminuto, con seis patas, dos antenas y el cuerpo como tres bolitas.
fact-ant = La hormiga puede cargar cosas que pesan mucho más que ella.

animal-lion = león
    .the = el león
    .a = un león
hint-lion = El león es como un gato enorme y dorado, con una gran melena alrededor de la cara.
fact-lion = Los leones viven en familias que se llaman manadas.

animal-oryx = órix
    .the = el órix
    .a = un órix
hint-oryx = El órix es un antílope claro, con la cara blanca y negra y dos cuernos rectos y larguísimos.
fact-oryx = El órix puede pasar semanas sin beber, porque saca el agua de las plantas.

animal-raccoon = mapache
    .the = el mapache
    .a = un mapache
hint-raccoon = El mapache es gris, con un antifaz negro y anillos en la cola.
fact-raccoon = El mapache es tan hábil con las manos que sabe abrir frascos.

animal-weasel = comadreja
    .the = la comadreja
    .a = una comadreja
hint-weasel = La comadreja es larga y delgada, con las patas cortas, la espalda marrón y la barriga blanca.
fact-weasel = La comadreja es tan delgada que puede seguir a un ratón por su agujero.

animal-rattlesnake = serpiente de cascabel
    .the = la serpiente de cascabel
    .a = una serpiente de cascabel
hint-rattlesnake = La serpiente de cascabel es una serpiente marrón con dibujos, y una maraca en la punta de la cola.
fact-rattlesnake = La serpiente de cascabel agita la cola para que nadie se acerque.

animal-jerboa = jerbo
    .the = el jerbo
    .a = un jerbo
hint-jerboa = El jerbo parece un ratón, con las orejas grandes, las patas de atrás larguísimas y un pompón en la cola.
fact-jerboa = El jerbo salta con las patas de atrás, como un canguro chiquitito.

animal-gerbil = gerbillo
    .the = el gerbillo
    .a = un gerbillo
hint-gerbil = El gerbillo parece un ratón gordito, con las orejas pequeñas y una cola larga y peluda.
fact-gerbil = Los gerbillos golpean el suelo con las patas para avisarse del peligro.

animal-macaque = macaco
    .the = el macaco
    .a = un macaco
hint-macaque = El macaco es un mono peludo, con la cara rosada.
fact-macaque = En Japón, cuando nieva, algunos macacos se bañan en agua caliente.

animal-panda = panda
    .the = el panda
    .a = un panda
hint-panda = El panda es un oso blanco y negro, con manchas negras alrededor de los ojos.
fact-panda = El panda se pasa la mitad del día comiendo bambú.

animal-shark = tiburón
    .the = el tiburón
    .a = un tiburón
hint-shark = El tiburón es un pez grande y gris, con los dientes afilados y una aleta en punta en la espalda.
fact-shark = El tiburón no tiene huesos: su esqueleto es flexible, como tus orejas.

animal-giant-clam = almeja gigante
    .the = la almeja gigante
    .a = una almeja gigante
hint-giant-clam = La almeja gigante es enorme, con dos mitades onduladas y el borde muy azul.
fact-giant-clam = Las almejas gigantes más grandes pesan más que dos personas adultas.

animal-dolphin = delfín
    .the = el delfín
    .a = un delfín
hint-dolphin = El delfín es un animal del mar muy liso, con una aleta curva y un hocico largo que parece sonreír.
fact-dolphin = El delfín respira por un agujero que tiene encima de la cabeza.

animal-monarch-butterfly = mariposa monarca
    .the = la mariposa monarca
    .a = una mariposa monarca
hint-monarch-butterfly = La mariposa monarca tiene las alas de color naranja, con líneas negras y puntitos blancos.
fact-monarch-butterfly = Muchas mariposas monarca vuelan desde Canadá hasta México para pasar el invierno.

animal-pelican = pelícano
    .the = el pelícano
    .a = un pelícano
hint-pelican = El pelícano es un pájaro grande y blanco, con una bolsa debajo del pico.
fact-pelican = El pelícano pesca con la bolsa de su pico, como si fuera una red.

animal-rhinoceros = rinoceronte
    .the = el rinoceronte
    .a = un rinoceronte
hint-rhinoceros = El rinoceronte es grande, pesado y gris, con un cuerno en la nariz.
fact-rhinoceros = El cuerno del rinoceronte está hecho de lo mismo que tus uñas.
