sound-no-voice = My voice isn't working. A grown-up can run voice-host doctor to find out why.
sound-plain-voice = My nicer voice isn't working, so I'll use this one.
sound-one-moment = One moment.
sound-no-model-for-language = I can't listen in that language yet. A grown-up can connect me to the internet, and ask again.

# voice-host doctor
sound-doctor-hello = Hello! If you can hear me, the speaker works.
sound-doctor-echo = Please keep quiet for a moment. I am listening to my own voice, to find out whether I can hear you while I talk. This takes only a few seconds.
sound-doctor-ask = Hello! If you can hear me, please say: { $animal }.

# voice-host demo
sound-demo-end = That was the demo. The players spoke { $spoken } times, and the host understood { $understood } of them.
sound-demo-file = The sound is in { $file }
