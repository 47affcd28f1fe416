"""Spoken words, with the optional `voice` extra."""

import hashlib
import threading
from functools import cached_property
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Any

VOICE_REPOSITORY = "rhasspy/piper-voices"
VOICE_FILE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
OPUS_RATE = 24_000  # Opus does not take the voice's own 22,050 Hz
MOST_CACHED = 5000


class Speaker:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._one_at_a_time = threading.Lock()

    @cached_property
    def installed(self) -> bool:
        return find_spec("piper") is not None

    @property
    def ready(self) -> bool:
        return self.installed and (self._folder / VOICE_FILE).exists()

    def fetch_voice(self) -> None:
        from huggingface_hub import hf_hub_download

        for name in (f"{VOICE_FILE}.json", VOICE_FILE):
            hf_hub_download(VOICE_REPOSITORY, name, local_dir=self._folder)

    def speak(self, text: str) -> bytes:
        """Ogg Opus. Slow the first time for each text: keep it off the event loop."""
        cached = self._folder / "spoken" / f"{hashlib.sha256(text.encode()).hexdigest()[:32]}.ogg"
        with self._one_at_a_time:
            if not cached.exists():
                cached.parent.mkdir(exist_ok=True)
                for old in sorted(cached.parent.iterdir(), key=lambda file: -file.stat().st_mtime)[MOST_CACHED:]:
                    old.unlink()
                partial = cached.with_suffix(".partial")
                partial.write_bytes(self._synthesise(text))
                partial.replace(cached)
            return cached.read_bytes()

    def _synthesise(self, text: str) -> bytes:
        import soundfile
        import soxr

        sound = BytesIO()
        with soundfile.SoundFile(sound, "w", OPUS_RATE, channels=1, format="OGG", subtype="OPUS") as opus:
            for sentence in self._voice.synthesize(text):
                opus.write(soxr.resample(sentence.audio_float_array, sentence.sample_rate, OPUS_RATE))
                opus.write([0.0] * (OPUS_RATE // 2))
        return sound.getvalue()

    @cached_property
    def _voice(self) -> Any:
        from piper import PiperVoice

        return PiperVoice.load(self._folder / VOICE_FILE)
