no-sentence-model = Por ahora solo conozco frases cortas y fijas. Con la orden voice-host models fetch entenderé más.
