sound-no-voice = Ma voix ne marche pas. Un adulte peut lancer voice-host doctor pour savoir pourquoi.
sound-plain-voice = Ma jolie voix ne marche pas, alors je prends celle-ci.
sound-one-moment = Un instant.
sound-no-model-for-language = Je ne sais pas encore écouter dans cette langue. Un adulte peut me connecter à Internet, puis redemander.

# voice-host doctor
sound-doctor-hello = Bonjour ! Si vous m'entendez, le haut-parleur fonctionne.
sound-doctor-echo = Un peu de silence, s'il vous plaît. J'écoute ma propre voix, pour savoir si je peux vous entendre pendant que je parle. Cela ne prend que quelques secondes.
sound-doctor-ask = Bonjour ! Si vous m'entendez, dites : { $animal }.

# voice-host demo
sound-demo-end = La démonstration est finie. On m'a parlé { $spoken } fois, et j'ai compris { $understood } fois.
sound-demo-file = Le son est dans { $file }
