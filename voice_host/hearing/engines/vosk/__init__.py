"""Vosk: small and streaming, for a Raspberry Pi."""
