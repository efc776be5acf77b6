sound-no-voice = Meine Stimme geht nicht. Die Großen können mit voice-host doctor herausfinden, warum.
sound-plain-voice = Meine schönere Stimme geht nicht, also nehme ich diese hier.
sound-one-moment = Einen Moment.
sound-no-model-for-language = Diese Sprache verstehe ich noch nicht. Ein Erwachsener kann mich mit dem Internet verbinden und noch einmal fragen.

# voice-host doctor
sound-doctor-hello = Hallo! Wenn du mich hörst, funktioniert der Lautsprecher.
sound-doctor-echo = Bitte einen Moment Ruhe. Ich höre mir selbst zu, um herauszufinden, ob ich euch beim Sprechen hören kann. Das dauert nur ein paar Sekunden.
sound-doctor-ask = Hallo! Wenn du mich hörst, sag bitte: { $animal }.

# voice-host demo
sound-demo-end = Das war die Vorführung. Ich wurde { $spoken } Mal angesprochen und habe { $understood } Mal verstanden.
sound-demo-file = Die Aufnahme liegt in { $file }
