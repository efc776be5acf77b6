# names: as people say them, the host's own first. A name under several animals is a vague one.
# also:  rarer and regional names, irregular plurals, and what recognisers write.
# maybe: the host asks whether this animal was meant.
# say:   the names with their articles.
lynx:
  names: [lince, gato montés]
  also: [lince ibérico, linse, gato salvaje]
  maybe: [gatito]
  say: ["(el|un) (lince|gato montés)"]
deer:
  names: [ciervo, venado, cierva, reno, Bambi]
  also: [siervo, cervatillo, venadito, ciervito, corzo, gamo]
  maybe: [cierto, cuervo, sirvo]
  say: ["(el|un) (ciervo|venado|reno)", "(la|una) cierva"]
wolf:
  names: [lobo, loba, lobito]
  also: [lobezno, lobo feroz, lobo gris]
  maybe: [perrito, globo]
  say: ["(el|un) (lobo|lobito)", "(la|una) loba"]
owl:
  names: [búho, lechuza, mochuelo, tecolote]
  also: [buhito, búha, búo, vuo, lechucita]
  maybe: [bu, hubo, dúo, pájaro]
  say: ["(el|un) (búho|mochuelo|tecolote)", "(la|una) lechuza"]
turtle:
  names: [tortuga, tortuguita]
  also: [galápago, tortuga de tierra, tortuga marina, morrocoy, jicotea]
  maybe: [tortura]
  say: ["(la|una) (tortuga|tortuguita)"]
bear:
  names: [oso, osito, oso pardo, famoso oso]
  also: [osa, osezno, oso famoso]
  say: ["(el|un) (oso|osito|oso pardo|famoso oso)"]
bee:
  names: [abeja, abejita, abejorro]
  maybe: [avispa]
  say: ["(la|una) (abeja|abejita)", "(el|un) abejorro"]
bison:
  names: [bisonte, búfalo]
  say: ["(el|un) (bisonte|búfalo)"]
dromedary:
  names: [dromedario, camello]
  say: ["(el|un) (dromedario|camello)"]
poison-frog:
  names: [rana venenosa, rana, ranita]
  also: [rana dardo, rana flecha, rana de árbol, sapo, sapito, coquí, rana azul]
  say: ["(la|una) (rana venenosa|rana|ranita)"]
walrus:
  names: [morsa]
  say: ["(la|una) morsa"]
seal:
  names: [foca, león marino, lobo marino]
  also: [foquita, lobo de mar]
  say: ["(la|una) foca", "(el|un) (león marino|lobo marino)"]
salmon:
  names: [salmón, pez, pescado]
  also: [peces, pececito, pescadito, trucha, pez rosa]
  say: ["(el|un) (salmón|pez|pescado)"]
albatross:
  names: [albatros, gaviota]
  maybe: [pájaro]
  say: ["(el|un) albatros", "(la|una) gaviota"]
horse:
  names: [caballo, caballito, poni]
  also: [pony, yegua, potro, potrillo]
  say: ["(el|un) (caballo|caballito|poni)"]
elk:
  names: [alce, ciervo, venado]
  also: [reno, siervo]
  say: ["(el|un) (alce|ciervo|venado)"]
hedgehog:
  names: [erizo]
  also: [ericito, puercoespín]
  say: ["(el|un) erizo"]
red-panda:
  names: [panda rojo, panda]
  also: [pandas rojos, panda menor]
  say: ["(el|un) (panda rojo|panda)"]
octopus:
  names: [pulpo]
  also: [pulpito, calamar]
  say: ["(el|un) pulpo"]
grass-snake:
  names: [culebra de collar, culebra, serpiente, víbora]
  also: [culebra de agua, culebra verde, serpiente verde, culebrita, viborita]
  say: ["(la|una) (culebra de collar|culebra|serpiente|víbora)"]
coral-snake:
  names: [serpiente de coral, coralillo, serpiente, culebra, víbora]
  also: [serpiente coral, víbora de coral, coral, serpiente roja, culebrita, viborita]
  say: ["(la|una) (serpiente de coral|serpiente|culebra|víbora)", "(el|un) coralillo"]
alligator:
  names: [caimán, cocodrilo, aligátor]
  also: [yacaré, cocodrilito]
  say: ["(el|un) (caimán|cocodrilo|aligátor)"]
goat:
  names: [cabra, chivo, cabrita]
  also: [chiva, chivito, cabrito, cabra montés]
  say: ["(la|una) (cabra|cabrita)", "(el|un) chivo"]
elephant:
  names: [elefante]
  also: [elefanta, elefantito, Dumbo]
  say: ["(el|un) elefante"]
seahorse:
  names: [caballito de mar, hipocampo]
  also: [caballo de mar, caballitos de mar, caballo marino]
  say: ["(el|un) (caballito de mar|hipocampo)"]
tarantula:
  names: [tarántula, araña]
  also: [arañita, araña pollito, migala]
  say: ["(la|una) (tarántula|araña)"]
penguin:
  names: [pingüino]
  also: [pingüinito, pingüina, pájaro bobo]
  say: ["(el|un) pingüino"]
skunk:
  names: [mofeta, zorrillo, zorrino]
  also: [mapurite, chingue]
  say: ["(la|una) mofeta", "(el|un) (zorrillo|zorrino)"]
macaw:
  names: [guacamayo, loro, papagayo, guacamaya]
  also: [guacamayo rojo, lorito, perico, cotorra, lapa, ara]
  maybe: [pájaro]
  say: ["(el|un) (guacamayo|loro|papagayo)", "(la|una) guacamaya"]
condor:
  names: [cóndor, buitre]
  also: [zopilote, gallinazo]
  maybe: [pájaro]
  say: ["(el|un) (cóndor|buitre)"]
snail:
  names: [caracol]
  also: [caracolito, caracol de tierra]
  say: ["(el|un) caracol"]
iguana:
  names: [iguana, lagarto, lagartija]
  also: [garrobo]
  say: ["(la|una) (iguana|lagartija)", "(el|un) lagarto"]
nautilus:
  names: [nautilo]
  also: [concha, nautilus, conchita]
  say: ["(el|un) nautilo"]
bat:
  names: [murciélago]
  also: [murciégalo, murciélago enano]
  say: ["(el|un) murciélago"]
scorpionfish:
  names: [pez escorpión, cabracho, escorpina]
  also: [rascacio, escórpora, pez piedra, pez roca, pez, peces, pescado, pececito, pescadito]
  maybe: [escorpión]
  say: ["(el|un) (pez escorpión|cabracho|escorpina)"]
ostrich:
  names: [avestruz]
  also: [avestruces, ñandú, emú]
  maybe: [pájaro]
  say: ["(el|un) avestruz"]
sea-snail:
  names: [caracol de mar, caracola, caracol]
  also: [caracol marino, caracoles de mar, bígaro, caracolito, concha, caracol rosa]
  say: ["(el|un) (caracol de mar|caracol)", "(la|una) caracola"]
moray-eel:
  names: [morena, anguila]
  also: [anguila morena, murena]
  say: ["(la|una) (morena|anguila)"]
bird-of-paradise:
  names: [ave del paraíso]
  also: [pájaro del paraíso, aves del paraíso, ave de paraíso]
  maybe: [pájaro]
  say: ["(el|un) ave del paraíso"]
clownfish:
  names: [pez payaso, Nemo, pez, pescado]
  also: [peces payaso, peces, pececito, pescadito, pez naranja]
  say: ["(el|un) (pez payaso|pez|pescado)"]
tuna:
  names: [atún, pez, pescado]
  also: [peces, pececito, pescadito, pez azul]
  say: ["(el|un) (atún|pez|pescado)"]
whale:
  names: [ballena]
  also: [ballena azul, ballena jorobada, ballenita, cachalote]
  say: ["(la|una) ballena"]
crab:
  names: [cangrejo, jaiba]
  also: [cangrejito]
  say: ["(el|un) cangrejo", "(la|una) jaiba"]
fennec-fox:
  names: [zorro del desierto, fénec, zorro]
  also: [feneco, fennec, zorro fénec, zorrito]
  say: ["(el|un) (zorro del desierto|fénec|zorro)"]
rabbit:
  names: [conejo, conejito]
  also: [coneja, conejita, liebre]
  say: ["(el|un) (conejo|conejito)"]
orangutan:
  names: [orangután, mono]
  also: [monito, simio, chango, mico, mono naranja]
  maybe: [gorila]
  say: ["(el|un) (orangután|mono)"]
eagle:
  names: [águila]
  also: [águila real, águila calva, aguilucho]
  maybe: [halcón, pájaro]
  say: ["(el|un) águila"]
leatherback-turtle:
  names: [tortuga laúd, tortuga, tortuga marina]
  also: [tortuga de mar, tortuga baula, baula, tinglar, tortuguita]
  say: ["(la|una) (tortuga laúd|tortuga|tortuga marina)"]
anglerfish:
  names: [pez linterna, rape, diablo marino]
  also: [pez pescador, pez abisal, pejesapo, diablo de mar, pez diablo, pez, peces, pescado, pececito, pescadito]
  say: ["(el|un) (pez linterna|rape|diablo marino)"]
grasshopper:
  names: [saltamontes, grillo, chapulín]
  also: [saltamonte, langosta]
  say: ["(el|un) (saltamontes|grillo|chapulín)"]
ant:
  names: [hormiga, hormiguita]
  say: ["(la|una) (hormiga|hormiguita)"]
lion:
  names: [león]
  also: [leona, leoncito, Simba]
  say: ["(el|un) león"]
oryx:
  names: [órix, antílope, gacela]
  also: [oryx, órice]
  say: ["(el|un) (órix|antílope)", "(la|una) gacela"]
raccoon:
  names: [mapache]
  also: [osito lavador, oso lavador]
  say: ["(el|un) mapache"]
weasel:
  names: [comadreja, hurón, armiño]
  say: ["(la|una) comadreja", "(el|un) (hurón|armiño)"]
rattlesnake:
  names: [serpiente de cascabel, cascabel, serpiente, culebra, víbora]
  also: [víbora de cascabel, serpiente cascabel, crótalo, culebrita, viborita, serpiente marrón]
  say: ["(la|una) (serpiente de cascabel|cascabel|serpiente|culebra|víbora)"]
jerboa:
  names: [jerbo, ratón saltarín, ratón]
  also: [jerboa, gerbo, ratón canguro, ratón saltador, ratoncito, ratita]
  say: ["(el|un) (jerbo|ratón saltarín|ratón)"]
gerbil:
  names: [gerbillo, jerbo, ratón]
  also: [gerbil, jerbillo, gerbo, ratoncito, ratita, hámster]
  say: ["(el|un) (gerbillo|jerbo|ratón)"]
macaque:
  names: [macaco, mono]
  also: [monito, chango, mico, mono marrón]
  say: ["(el|un) (macaco|mono)"]
panda:
  names: [panda, oso panda]
  also: [panda gigante, osito panda, pandita]
  say: ["(el|un) (panda|oso panda)"]
shark:
  names: [tiburón]
  also: [tiburón blanco, tiburoncito]
  say: ["(el|un) tiburón"]
giant-clam:
  names: [almeja gigante, almeja]
  also: [taclobo, ostra, concha, concha gigante, conchita]
  say: ["(la|una) (almeja gigante|almeja)"]
dolphin:
  names: [delfín]
  also: [delfincito, tonina]
  say: ["(el|un) delfín"]
monarch-butterfly:
  names: [mariposa monarca, mariposa, monarca]
  also: [mariposita, mariposas monarca]
  say: ["(la|una) (mariposa monarca|mariposa|monarca)"]
pelican:
  names: [pelícano]
  maybe: [pájaro]
  say: ["(el|un) pelícano"]
rhinoceros:
  names: [rinoceronte, rino]
  say: ["(el|un) (rinoceronte|rino)"]
