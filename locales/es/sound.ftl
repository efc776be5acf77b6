sound-no-voice = Mi voz no funciona. Una persona adulta puede ejecutar voice-host doctor para ver por qué.
sound-plain-voice = Mi voz bonita no funciona, así que usaré esta.
sound-one-moment = Un momento.
sound-no-model-for-language = Todavía no sé escuchar en ese idioma. Un adulto puede conectarme a internet y pedirlo otra vez.

# voice-host doctor
sound-doctor-hello = ¡Hola! Si me oyes, el altavoz funciona.
sound-doctor-echo = Un momento de silencio, por favor. Estoy escuchando mi propia voz, para saber si puedo oír mientras hablo. Solo tarda unos segundos.
sound-doctor-ask = ¡Hola! Si me oyes, di: { $animal }.

# voice-host demo
sound-demo-end = Fin de la demostración. Me han hablado { $spoken } veces, y he entendido { $understood }.
sound-demo-file = El sonido está en { $file }
