no-sentence-model = For now I only know short, set phrases. A grown-up can run voice-host models fetch, and I'll understand more.
