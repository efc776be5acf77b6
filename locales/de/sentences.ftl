no-sentence-model = Im Moment kenne ich nur kurze, feste Sätze. Mit dem Befehl voice-host models fetch verstehe ich mehr.
