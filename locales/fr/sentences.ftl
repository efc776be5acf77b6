no-sentence-model = Pour l'instant, je ne connais que des phrases toutes faites. Avec la commande voice-host models fetch, je comprendrai mieux.
