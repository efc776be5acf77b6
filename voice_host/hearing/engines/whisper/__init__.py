"""Whisper on CTranslate2: it hears any words."""
