from voice_host.messages.questions import Expect, question_for

PLAYERS = ("Emma", "Oliver")
GUESS = question_for(Expect.SAFARI_ANIMAL, PLAYERS, "photosaphari")
VERDICT = question_for(Expect.VERDICT, PLAYERS, "photosaphari")
CLAIM = question_for(Expect.ZANIMATCH_CLAIM, PLAYERS, "zanimatch")
YES_NO = question_for(Expect.YES_NO, PLAYERS)
NAMES = question_for(Expect.PLAYERS)
VOICE = "flite:rms"
